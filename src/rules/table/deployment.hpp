#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// Puts one side's units and leaders where the scenario has them.
void deploy_by_default(const Scenario& scenario, Position& position, Side side);

/// Where a `deploy` or a `place` would put its units. Reinforcements are drawn back to their entry line.
Slots deployment_of(const Battle& battle, const Action& action);

bool is_filled(const Battle& battle, const Sector& sector);
/// The leaders that a division could be given at set-up, its present one among them.
Leaders may_assign(const Battle& battle, DivisionId division);

}  // namespace vedette::table
