#pragma once

#include "bots/table/veteran/sweep.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table::veteran {

/// Divisions are ordered first, and once a phase, since what single units do depends on their orders.
bool is_time_for_orders(const Position& position, Side side);

/// What the veteran would do without looking ahead. It uses up the side's knowledge as scrap paper.
Action follow_script(const Scenario& scenario, Position& known, Side side, const Actions& offered,
                     Sweep sweep = Sweep::onward);

}  // namespace vedette::table::veteran
