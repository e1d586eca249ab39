#pragma once

#include <vector>

#include "bots/standing_orders.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex {

/// Weakest first. The scenario and the weights must outlive them.
std::vector<Bot<Rules>> bots_for(const Scenario& scenario, const Weights& weights);

std::vector<Routine> routines_for(const Scenario& scenario);
/// None, unless the decision is a routine one.
std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation);

}  // namespace vedette::hex
