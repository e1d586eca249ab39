#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/read/area/name_lists.hpp"
#include "formats/read/area/pieces_file.hpp"
#include "formats/scenario_info.hpp"
#include "rules/area/scenario.hpp"

/// The parts of Format::read_scenario(), under the file that defines each. After a fault each gives a harmless value,
/// so that one run finds every fault.
namespace vedette::area::loading {

// map_file.cpp

/// The charts and `[map]`. It is surveyed even after a fault, a one-sided link having been given its opposite.
Map read_map(const Field& root, const ScenarioInfo& info, NameRegister& names);

// charts_file.cpp

using ActivationTables = std::map<std::string, ActivationTable>;

/// A map with no areas yet: `terrain`, `edges`, `stacking`, `works` and `slopes`. The first three are never empty.
Map read_map_charts(const Field& root);

Series read_series(const Field& rules, const ScenarioInfo& info);

ActivationTables read_activation_tables(const Field& field);

/// Movement points, as halves.
int read_half_mp(const Field& field, int least, int otherwise);

// clock_file.cpp

void read_clock(const Field& field, Scenario& scenario);

/// The turn that "start", "07:00" or "turn-30" names. None, after a fault, if the game has no such turn.
std::optional<int> turn_called(const Word& word, const Scenario& scenario, bool may_be_later = false);

// armies_file.cpp

/// Both armies: their pieces, set-up and command. The map, the clock and the series rules must have been read.
void read_armies(const Field& root, const ScenarioInfo& info, NameRegister& names, Scenario& scenario);

// plan_file.cpp

/// That army's `plan`. Its pieces must have been placed.
std::vector<PlannedMission> read_plan(const Field& field, Side side, const Scenario& scenario);

// reserves_file.cpp

/// That army's `held` and `reserves`, whose pieces it marks. They must have been placed, and not yet mustered.
std::vector<Reserve> read_reserves(const Field& army, Side side, Scenario& scenario);

// set_up_file.cpp

/// Places an army's pieces, and adds those that are placed to the scenario's rosters, with their divisions and
/// formations. The map, the clock and the series rules must have been read.
void read_set_up(const Field& army, Side side, OrderOfBattle order, Scenario& scenario);

/// That side's piece of this name. `none`, after a fault, if it is not in the scenario.
Piece piece_called(const Word& word, Side side, const Scenario& scenario);

// victory_file.cpp

double read_points(const Field& field, std::optional<double> otherwise = 0);

/// The goals that `[victory]` stands for, and then the author's own. The pieces must have been mustered.
void read_victory(const Field& root, const ScenarioInfo& info, Scenario& scenario);

// warnings.cpp

/// Warns of what can be played but cannot be what its author meant.
void warn_of_mistakes(const Field& root, const ScenarioInfo& info, const Scenario& scenario);

}  // namespace vedette::area::loading
