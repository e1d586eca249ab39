#pragma once

#include "rules/area/battle.hpp"

/// The artillery reserve: batteries that the headquarters lends to its corps, and calls back.
namespace vedette::area {

void offer_batteries(const Battle& battle, Actions& actions);
void send_battery(Play& play, Piece gun, Formation formation);

}  // namespace vedette::area
