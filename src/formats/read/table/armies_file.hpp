#pragma once

#include <map>

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/table/scenario.hpp"

namespace vedette::table::loading {

/// Where in the file each part of the armies is written.
struct ArmyEntries {
    std::map<CorpsId, Field> corps;
    std::map<LeaderId, Field> leaders;
    std::map<DivisionId, Field> divisions;
    std::map<UnitId, Field> units;
    /// Units whose type or facing is faulty, so that their footprints mean nothing and are not judged.
    Units doubtful;
};

/// Who is in the armies and who leads whom, but not where they stand. Units are numbered by side, by their division's
/// id, and within it by `slot` and id, batteries last.
ArmyEntries read_armies(const Field& root, const ScenarioInfo& info, Scenario& scenario);

/// The corps of that side that the field names; `none` after a fault.
CorpsId pick_corps(const Field& field, Side side, const Scenario& scenario);

}  // namespace vedette::table::loading
