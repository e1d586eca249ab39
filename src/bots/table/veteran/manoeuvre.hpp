#pragma once

#include <optional>

#include "bots/table/veteran/sweep.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table::veteran {

/// The next unit near the enemy that can do better than follow its division's order, and its move. `known` is the
/// side's knowledge, on which the moves plotted so far are made.
std::optional<Action> next_move(const Scenario& scenario, Position& known, Side side, Sweep sweep);

}  // namespace vedette::table::veteran
