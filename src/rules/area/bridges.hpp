#pragma once

#include "core/distribution.hpp"
#include "rules/area/battle.hpp"

namespace vedette::area {

/// The dice that so many SP of guns throw at a crossing, each of which hits one time in twelve.
int shelling_dice(const Series& series, int sp);
Distribution shelling_odds(int dice);
void shell(Play& play, Crossing crossing, const Pieces& guns);

inline constexpr int burns_on = 4;

Refusal bar_to_burning(const Battle& battle, Piece unit, Crossing crossing);
void offer_burning(const Battle& battle, Actions& actions);
void burn(Play& play, Piece unit, Crossing crossing);

}  // namespace vedette::area
