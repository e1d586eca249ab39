#pragma once

#include <vector>

#include "bots/standing_orders.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table {

/// Weakest first. The scenario must outlive them.
std::vector<Bot<Rules>> bots_for(const Scenario& scenario, const Weights& weights);

std::vector<Routine> routines_for(const Scenario& scenario);
/// None, unless the decision is a routine one.
std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation);
/// As the general one, but it first has play stop for reactions, and gives the default where there is no order. A
/// unit's own reaction comes before an order to the whole army.
std::optional<Action> answer_by_orders(const Situation<Rules>& situation, const std::vector<Raised<Verb>>& raised,
                                       const StandingOrders& orders, const Bot<Rules>& staff, Rng& rng);

}  // namespace vedette::table
