#pragma once

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/hex/scenario.hpp"

/// The parts of Format::read_scenario().
namespace vedette::hex {

/// The unit types and terrain, each in the order of their names.
Charts read_charts(const Field& root);
Cards read_deck(const Field& field);
/// Warns of objectives, exits and totals of banners that no play could reach, and of a battle won by its set-up.
void warn_of_hopeless_goals(const Field& root, const ScenarioInfo& info, const Scenario& scenario);

}  // namespace vedette::hex
