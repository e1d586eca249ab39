#pragma once

#include "rules/area/battle.hpp"
#include "rules/area/refuges.hpp"

namespace vedette::area {

/// Whether all the infantry and cavalry of that side of the combat have somewhere to go, short of swimming.
bool may_fall_back(const Battle& battle, Role role);

/// For the defenders of a combat that is only being considered: whether a forced retreat would leave them all nowhere
/// to go, and whether a chosen one could end in that area.
bool is_cornered(const Battle& battle, const Combat& combat);
bool may_reach_in_retreat(const Battle& battle, const Combat& combat, Area area);
void begin_retreat(Play& play, Role role, Retreating how);

/// For a unit of the retreat that is under way.
Refuges refuges_now(const Battle& battle, Piece unit);

}  // namespace vedette::area
