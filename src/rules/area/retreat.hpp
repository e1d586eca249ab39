#pragma once

#include "rules/area/battle.hpp"
#include "rules/area/refuges.hpp"

namespace vedette::area {

/// Whether all the infantry and cavalry of that side of the combat have somewhere to go, short of swimming.
bool may_fall_back(const Battle& battle, Role role);

void begin_retreat(Play& play, Role role, Retreating how);

/// For a unit of the retreat that is under way.
Refuges refuges_now(const Battle& battle, Piece unit);

}  // namespace vedette::area
