#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// The target of the charge being resolved, and all who charge it.
UnitId charged_unit(const Battle& battle);
Units chargers_of(const Battle& battle, UnitId target);

/// The least die on which that unit forms an emergency square.
int square_needs(const Battle& battle, UnitId unit);

}  // namespace vedette::table
