#pragma once

#include <string>

#include "rules/table/battle.hpp"

namespace vedette::table::veteran {

/// Why the side might take that action, in a wargamer's words. `battle` holds only what the side knows.
std::string reason_for(const Battle& battle, Side side, const Action& action);

}  // namespace vedette::table::veteran
