#pragma once

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area {

/// Reports faults through the fields. If there were none, the scenario is surveyed, mustered and safe to play.
Scenario read_scenario_file(const Field& root, const ScenarioInfo& info);

}  // namespace vedette::area
