#pragma once

#include "core/distribution.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table {

/// The limits of its bands of fire in its present formation; none if it cannot fire in it.
FixedList<double, 3> bands_of(const Battle& battle, UnitId unit);

Refusal bar_to_firing(const Battle& battle, UnitId unit);
/// For a unit that may fire. It judges by what the firer's side knows.
Refusal bar_to_target(const Battle& battle, UnitId unit, UnitId target);

/// The dice at that range, whether or not the shot is legal. `wavering` is defensive fire on a HALT.
Shot shot_at(const Battle& battle, UnitId unit, UnitId target, double range, bool wavering = false);
inline Shot shot_at(const Battle& battle, UnitId unit, UnitId target) {
    return shot_at(battle, unit, target, battle.between(unit, target));
}
/// The figures that so many hits take.
constexpr int losses_from(const Shot& shot, int hits) {
    return shot.doubled ? 2 * hits : hits;
}
/// The chance of each number of figures lost.
Distribution loss_odds(const Shot& shot);

Units targets_of(const Battle& battle, UnitId unit);
/// The one that its player chose, or else the one that would lose most, and then the nearest. `none` if it holds fire.
UnitId target_for(const Battle& battle, UnitId unit);

/// Rolls and tells, and gives the figures that the target is to lose.
int roll_shot(Play& play, UnitId unit, UnitId target, const Shot& shot, bool defensive);

}  // namespace vedette::table
