#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/read/table/entries_file.hpp"
#include "formats/read/table/traces_file.hpp"
#include "formats/scenario_info.hpp"
#include "rules/table/scenario.hpp"

/// The parts of Format::read_scenario(), under the file that defines each. After a fault each gives a harmless value,
/// so that one run finds every fault.
namespace vedette::table::loading {

// map_file.cpp

/// From `map` and `area-kinds`, surveyed. An area whose place is faulty has no size, and any other such feature is
/// left out.
Ground read_ground(const Field& root);

// day_file.cpp

void read_clock(const Field& field, Scenario& scenario);
/// The day is clear if the field is absent.
Mist read_mist(const Field& field);

// types_file.cpp

/// What a troop type settles for its units, which the rules need not know.
struct UnitDefaults {
    /// The only class that they may have.
    std::optional<Class> quality;
    /// Unless a unit gives its own.
    std::optional<int> figures;
};

/// Both are in the order of Scenario::types.
struct TypeChart {
    std::vector<std::string> names;
    std::vector<UnitDefaults> defaults;
};

inline constexpr int fewest_figures = 4;

/// Gives up if there are none.
TypeChart read_types(const Field& table, Scenario& scenario);

// armies_file.cpp

/// Where in the file each part of the armies is written.
struct ArmyEntries {
    std::map<CorpsId, Field> corps;
    std::map<LeaderId, Field> leaders;
    std::map<DivisionId, Field> divisions;
    std::map<UnitId, Field> units;
    /// Units whose type or facing is faulty, so that their footprints mean nothing and are not judged.
    Units without_footprint;
};

/// Who is in the armies and who leads whom, but not where they stand. Units are numbered by side, by their division's
/// id, and within it by `slot` and id, batteries last.
ArmyEntries read_armies(const Field& root, const ScenarioInfo& info, Scenario& scenario);

/// The corps of that side that the field names; `none` after a fault.
CorpsId pick_corps(const Field& field, Side side, const Scenario& scenario);

// zones_file.cpp

/// Gives each corps its zones or its entry line. After a fault it has neither.
void read_zones(const Field& table, const ArmyEntries& entries, Scenario& scenario);

/// Reads an army's sectors, and checks that the default set-up fills them. Only the units in `placed` are judged.
void read_sectors(const Field& table, Side side, const Units& placed, Scenario& scenario);

// set_up_file.cpp

/// Places every unit and leader, and checks that the set-up is one that a player could have made. The zones must have
/// been read. Returns the units whose places could be read.
Units read_set_up(const ArmyEntries& entries, Scenario& scenario);

// victory_file.cpp

/// The objectives, each army's exits and denials, and the leads that win.
void read_victory(const Field& root, const ScenarioInfo& info, Scenario& scenario);

// plans_file.cpp

/// An army's named plans, and the one that it is held to. The objectives must have been read.
void read_plans(const Field& army, Side side, Scenario& scenario);

}  // namespace vedette::table::loading
