#pragma once

#include <memory>

#include "formats/read/fields.hpp"

namespace vedette::table {
struct CombatCharts;
}

namespace vedette::table::loading {

/// Whatever the field leaves out is taken from the standard charts.
std::shared_ptr<const CombatCharts> read_charts(const Field& field);

/// The standard charts, as they stand in a scenario's tree.
const Json& standard_charts_tree();

}  // namespace vedette::table::loading
