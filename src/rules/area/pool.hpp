#pragma once

#include "core/tally.hpp"

namespace vedette::area {

/// One side's roll in a combat, with its arithmetic.
struct Pool {
    FractionTally strength;
    Tally modifier;

    [[nodiscard]] int dice() const { return static_cast<int>(strength.total()); }
    [[nodiscard]] int hits_on() const { return 6 - modifier.total(); }
    [[nodiscard]] double mean_hits() const { return dice() * (1 + modifier.total()) / 6.0; }
};

}  // namespace vedette::area
