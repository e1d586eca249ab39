#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// The enemy unit whose exit that side must answer next, or `none`.
UnitId debt_of(const Battle& battle, Side side);
/// The units with which it may pay.
Units may_withdraw(const Battle& battle, Side side);

}  // namespace vedette::table
