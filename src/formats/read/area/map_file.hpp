#pragma once

#include "formats/read/area/name_lists.hpp"
#include "formats/scenario_info.hpp"

namespace vedette::area::loading {

/// The charts and `[map]`. It is surveyed even after a fault, a one-sided link having been given its opposite.
Map read_map(const Field& root, const ScenarioInfo& info, NameRegister& names);

}  // namespace vedette::area::loading
