#pragma once

#include <string>

#include "bots/bot.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table::veteran {

/// Why the side might take that action, in a wargamer's words.
std::string reason_for(const Situation<Rules>& situation, const Action& action);

}  // namespace vedette::table::veteran
