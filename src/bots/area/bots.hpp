#pragma once

#include <vector>

#include "bots/bot.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area {

/// Weakest first. The scenario must outlive them.
std::vector<Bot<Rules>> bots_for(const Scenario& scenario);

}  // namespace vedette::area
