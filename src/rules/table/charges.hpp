#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// The target of the charge being resolved, and all who charge it.
UnitId charged_unit(const Battle& battle);
Units chargers_of(const Battle& battle, UnitId target);

/// Whether the side chooses its reactions, the order of melees and its pursuits, or leaves them to the defaults.
inline bool chooses(const Battle& battle, Side side) {
    return battle.staff(side).asks || battle.staff(side).consults;
}

/// The least die on which that unit forms an emergency square.
int square_needs(const Battle& battle, UnitId unit);

}  // namespace vedette::table
