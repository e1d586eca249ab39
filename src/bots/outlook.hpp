#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/side.hpp"

namespace vedette {

/// How a battle stands at one moment, for the first side.
struct Standing {
    int turn = 0;
    /// The evaluator's forecast, and the lead so far.
    double value = 0;
    double margin = 0;
};

/// One game between scripts.
struct Rehearsal {
    std::vector<Standing> turns;
    std::optional<Side> winner;
    double margin = 0;
};

/// Turns an evaluator's points into chances of winning, for one battle. No one scale would do for all: a lead of five
/// is safe in one and nothing in another. So it is a logistic regression, fitted to rehearsals of that battle.
class Outlook {
public:
    explicit Outlook(std::span<const Rehearsal> rehearsals);

    /// What is left is the chance of a draw.
    [[nodiscard]] PerSide<double> chances(const Standing& standing) const;

private:
    using Terms = std::array<double, 9>;

    [[nodiscard]] Terms terms_of(const Standing& standing) const;

    int last_turn_ = 1;
    /// By turn, the mean of the rehearsals.
    std::vector<Standing> usual_;
    /// Of their final margins.
    double spread_ = 1;
    PerSide<Terms> weights_;
};

}  // namespace vedette
