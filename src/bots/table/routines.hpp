#pragma once

#include <vector>

#include "bots/standing_orders.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table {

std::vector<Routine> routines_for(const Scenario& scenario);
/// None, unless the decision is a routine one.
std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation);

}  // namespace vedette::table
