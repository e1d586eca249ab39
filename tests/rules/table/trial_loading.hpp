#pragma once

#include <string>

#include "formats/scenario_info.hpp"
#include "rules/table/scenario.hpp"

namespace vedette::table::cases {

/// Through the real loader; each is read once.
const Scenario& load(const std::string& id, const Options& options = {}, bool armies_break = true);

}  // namespace vedette::table::cases
