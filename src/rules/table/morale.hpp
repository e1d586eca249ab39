#pragma once

#include "rules/table/factors.hpp"

namespace vedette::table {

bool has_friend_abreast(const Battle& battle, UnitId unit);
bool is_cut_off(const Battle& battle, UnitId unit);

/// Why a unit tests. `opponents` are those charging it, or the one that it is closing with.
struct Ordeal {
    Trial trial = Trial::end_of_turn;
    Units opponents;
};

Tally morale_factors(const Battle& battle, UnitId unit, const Ordeal& ordeal);
/// As a unit takes it that has lost men only to the ice.
constexpr Nerve softened(Nerve result) {
    return result == Nerve::rout ? Nerve::retreat : std::min(result, Nerve::halt);
}

/// Rolls and tells, and clears its fresh losses, but does not act on the result.
Nerve test_morale(Play& play, UnitId unit, const Ordeal& ordeal);

/// Halts it, or drives it back from `enemy`, who may be `none`.
void suffer(Play& play, UnitId unit, Nerve result, UnitId enemy);

}  // namespace vedette::table
