#pragma once

#include <optional>

#include "rules/table/battle.hpp"

namespace vedette::table::veteran {

/// Weighs some thirty places for one unit against those enemies, and gives a move to the best that it can lawfully
/// reach, or an order to stay. Nothing if the unit is best left to its division's order.
std::optional<Action> best_move(const Battle& battle, UnitId unit, const Units& enemies);

}  // namespace vedette::table::veteran
