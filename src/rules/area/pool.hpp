#pragma once

#include <algorithm>

#include "core/tally.hpp"

namespace vedette::area {

/// A Tally that keeps only its total, for those who count dice by the million and show the working to nobody.
template <class Number>
class Sum {
public:
    void add(Number amount, RuleId /*rule*/, const char* /*what*/) { total_ += amount; }
    void at_most(Number limit, RuleId /*rule*/, const char* /*what*/) { total_ = std::min(total_, limit); }
    [[nodiscard]] Number total() const { return total_; }

private:
    Number total_ = 0;
};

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
