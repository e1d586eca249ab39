#pragma once

#include "core/tally.hpp"

namespace vedette::area {

/// The chance that one die hits, with so much added to it.
constexpr double hit_chance(int modifier) {
    return (1 + modifier) / 6.0;
}

/// One side's roll in a combat.
template <class Strength, class Modifier>
struct BasicPool {
    Strength strength;
    Modifier modifier;

    [[nodiscard]] int dice() const { return static_cast<int>(strength.total()); }
    [[nodiscard]] int hits_on() const { return 6 - modifier.total(); }
    [[nodiscard]] double mean_hits() const { return dice() * (1 + modifier.total()) / 6.0; }
};

/// With its arithmetic, and without.
using Pool = BasicPool<FractionTally, Tally>;
using BarePool = BasicPool<Sum<double>, Sum<int>>;

}  // namespace vedette::area
