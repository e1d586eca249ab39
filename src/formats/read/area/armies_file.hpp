#pragma once

#include "formats/read/area/name_lists.hpp"
#include "formats/scenario_info.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area::loading {

/// Both armies: their pieces, set-up and command. The map, the clock and the series rules must have been read.
void read_armies(const Field& root, const ScenarioInfo& info, NameRegister& names, Scenario& scenario);

}  // namespace vedette::area::loading
