#pragma once

#include <vector>

#include "bots/standing_orders.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area {

/// Weakest first. The scenario must outlive them.
std::vector<Bot<Rules>> bots_for(const Scenario& scenario, const Weights& weights);

std::vector<Routine> routines_for(const Scenario& scenario);
/// None, unless the decision is a routine one.
std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation);
/// As for any ruleset, but the generals first take whatever decisions have been delegated to them.
std::optional<Action> answer_by_orders(const Situation<Rules>& situation, const std::vector<Raised<Verb>>& raised,
                                       const StandingOrders& orders, const Bot<Rules>& staff, Rng& rng);

}  // namespace vedette::area
