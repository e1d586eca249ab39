#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Either half of an extended line stands for the unit. In a combat these put leaders at risk, and mark lines to close.
void lose_step(Play& play, Piece unit, RuleId rule);
void eliminate(Play& play, Piece unit, RuleId rule);

/// For a unit on the map. It must have lost a step, be closed up, and fit its area with one more.
bool has_room_to_regain(const Battle& battle, Piece unit);
void regain_step(Play& play, Piece unit, RuleId rule);

void lose_headquarters(Play& play, Piece headquarters, RuleId rule);

/// Parts a unit from its attached battery, or a battery from its unit.
void detach(Play& play, Piece piece);

/// Removes the area's square if it has no infantry left.
void tidy_square(Play& play, Area area);

}  // namespace vedette::area
