#pragma once

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/table/scenario.hpp"

namespace vedette::table::loading {

/// The objectives, each army's exits and denials, and the leads that win.
void read_victory(const Field& root, const ScenarioInfo& info, Scenario& scenario);

}  // namespace vedette::table::loading
