#pragma once

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area::loading {

Victory read_victory(const Field& field, const ScenarioInfo& info, const Map& map);

}  // namespace vedette::area::loading
