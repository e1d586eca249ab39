#pragma once

#include <optional>

#include "bots/bot.hpp"
#include "bots/table/army_plan.hpp"
#include "rules/table/rules.hpp"

/// The one script of the table, which the bots, the hints and a player's generals all use. Its chain of command runs
/// from army_plan.hpp through posts.hpp and division_orders.hpp to stations.hpp and unit_moves.hpp.
namespace vedette::table::script {

/// How the script is being run.
struct Method {
    /// It places by hand every unit near the enemy, and picks targets and who moves first. Otherwise it leaves all but
    /// those at close quarters to their division's order.
    bool skilled = true;
    /// It goes on from the last division that has had orders. A person gives orders in any sequence, so on his behalf
    /// it looks at them all.
    bool in_sequence = true;
    /// Plotted moves are assumed to succeed, which is quicker and will do in a rollout.
    bool assumes = false;
    /// It commands the divisions that a player has delegated, and not the rest. It leaves alone what he has overruled.
    bool as_generals = false;
};

/// Divisions are ordered first, and once a phase, since what single units do depends on their orders.
bool is_time_for_orders(const Position& position, Side side);

/// The divisions that have yet to be ordered in this phase, and may move.
std::vector<const DivisionSummary*> waiting_for_orders(const Context& context, const Method& method);

/// The next charge, move or order to stay for a unit of those divisions.
std::optional<Action> next_unit_order(const Scenario& scenario, const Position& known, Side side,
                                      const Divisions& divisions, const Method& method);

/// A legal action, which need not be one of those offered. It keeps the army's plan in the situation's memory.
Action next_action(const Situation<Rules>& situation, const Method& method);

// set_up.cpp

/// Moves the next division along its zone towards its mission, or accepts the set-up.
Action next_deployment(const Context& context, const ArmyPlan& plan);

}  // namespace vedette::table::script
