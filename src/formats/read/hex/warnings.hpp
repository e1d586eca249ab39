#pragma once

#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {

/// Warns of objectives, exits and totals of banners that no play could reach, and of a battle won by its set-up.
void warn_of_hopeless_goals(const Field& root, const ScenarioInfo& info, const Scenario& scenario);

}  // namespace vedette::hex
