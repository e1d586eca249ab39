#pragma once

#include "formats/read/table/armies_file.hpp"

namespace vedette::table::loading {

/// Places every unit and leader, and checks that the set-up is one that a player could have made. The zones must have
/// been read. Returns the units whose places could be read.
Units read_set_up(const ArmyEntries& entries, Scenario& scenario);

}  // namespace vedette::table::loading
