#pragma once

#include <optional>

#include "bots/table/veteran/purpose.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table::veteran {

/// The next unit near the enemy that can do better than follow its division's order, and its move. `known` is the
/// side's knowledge, on which the moves plotted so far are made.
std::optional<Action> next_move(const Scenario& scenario, Position& known, Side side, Purpose purpose);

}  // namespace vedette::table::veteran
