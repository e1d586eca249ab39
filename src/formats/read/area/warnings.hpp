#pragma once

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area::loading {

/// Warns of what can be played but cannot be what its author meant.
void warn_of_slips(const Field& root, const ScenarioInfo& info, const Scenario& scenario);

}  // namespace vedette::area::loading
