#pragma once

#include "formats/read/table/armies_file.hpp"

namespace vedette::table::loading {

/// Gives each corps its zones or its entry line. After a fault it has neither.
void read_zones(const Field& table, const ArmyEntries& entries, Scenario& scenario);

/// Reads an army's sectors, and checks that the default set-up fills them. Only the units in `placed` are judged.
void read_sectors(const Field& table, Side side, const Units& placed, Scenario& scenario);

}  // namespace vedette::table::loading
