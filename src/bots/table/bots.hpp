#pragma once

#include <vector>

#include "bots/bot.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table {

/// Weakest first. The scenario must outlive them.
std::vector<Bot<Rules>> bots_for(const Scenario& scenario);

}  // namespace vedette::table
