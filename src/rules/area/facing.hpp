#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// The neighbours in front of a long unit.
const Areas& front_of(const Battle& battle, Piece unit);
/// The front of the works in its area, if it faces over them. None of that is its flank.
Areas works_manned_by(const Battle& battle, Piece unit);
/// Whether an attack from these areas takes the unit in flank or rear.
bool flanked(const Battle& battle, Piece unit, const Areas& from);

/// The facing that has most enemies in contact to its front, and then looks most nearly at the nearest.
Area best_facing(const Battle& battle, Piece unit, Area area);
inline Area best_facing(const Battle& battle, Piece unit) {
    return best_facing(battle, unit, battle.area_of(unit));
}

/// Offers each long unit of these its other facings.
/// `units` are all long.
void offer_facings(const Battle& battle, const Pieces& units, Actions& actions);
void turn_to(Play& play, Piece unit, Area towards);

}  // namespace vedette::area
