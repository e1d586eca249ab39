#pragma once

#include <vector>

#include "bots/bot.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex {

/// Weakest first. The scenario must outlive them.
std::vector<Bot<Rules>> bots_for(const Scenario& scenario);

}  // namespace vedette::hex
