#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// All the units linked to this one by contact with the enemy.
Units melee_of(const Battle& battle, UnitId unit);

/// What `lead` adds to its dice against `enemy`, in a melee of those units.
Tally melee_factors(const Battle& battle, UnitId lead, UnitId enemy, const Units& melee);

/// Fights the melee that this pair leads, with its losses and retreats.
void fight(Play& play, Clash leads);

}  // namespace vedette::table
