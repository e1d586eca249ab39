#pragma once

#include <optional>
#include <vector>

#include "bots/candidate.hpp"
#include "rules/table/battle.hpp"

/// The script's charges and fire.
namespace vedette::table::script {

/// The charges open to units that have had no order in this phase, the best first, each with what it is worth.
std::vector<Candidate<Action>> priced_charges(const Battle& battle, Side side);

/// Whether there is more to gain by charging first than by moving last, when the enemy has shown his hand.
bool should_move_first(const Battle& battle, Side side);

/// The next unit that has a better target than the one that it would take by itself. `in_sequence` is as in Method.
std::optional<Action> next_target(const Battle& battle, Side side, bool in_sequence);

}  // namespace vedette::table::script
