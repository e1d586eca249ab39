#pragma once

#include <map>
#include <string>

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area::loading {

using ActivationTables = std::map<std::string, ActivationTable>;

/// A map with no areas yet: `terrain`, `edges`, `stacking` and `slopes`. Each chart has at least one entry.
Map read_map_charts(const Field& root);

Series read_series(const Field& rules, const ScenarioInfo& info);

ActivationTables read_activation_tables(const Field& field);

/// Movement points, as halves.
int read_half_mp(const Field& field, int least, int otherwise);

}  // namespace vedette::area::loading
