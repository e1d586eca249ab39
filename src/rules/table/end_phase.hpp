#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// Each loses a die of figures, and is unformed.
void lose_men_to_the_ice(Play& play, const Units& units);
/// Tests a routing unit, which stops, runs on or is destroyed.
void try_to_rally(Play& play, UnitId id);

/// The enemy unit whose exit that side must answer next, or `none`.
UnitId debt_of(const Battle& battle, Side side);
/// The units with which it may pay.
Units may_withdraw(const Battle& battle, Side side);

}  // namespace vedette::table
