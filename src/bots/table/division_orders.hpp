#pragma once

#include <optional>

#include "bots/table/posts.hpp"
#include "rules/table/action.hpp"

/// What a division's general does with his mission. Far from the enemy he marches to his post. Near him he picks, each
/// turn, a line that is at most one move on.
namespace vedette::table::script {

/// Whether the enemy is near enough for its general to take it a move at a time.
bool is_engaged(const Battle& battle, Side side, const Units& units);

/// The order that the division should have, which may be the one that it has.
Action order_for(const Context& context, const Missions& missions, const DivisionSummary& division);
bool is_a_change(const Context& context, const DivisionSummary& division, const Action& order);

/// A new post for a commander-in-chief, behind the troops who are most hard pressed.
std::optional<Action> new_post(const Context& context);

}  // namespace vedette::table::script
