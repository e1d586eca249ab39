#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// The mist's present stage, with everything allowed once it has lifted.
MistPeriod mist_now(const Battle& battle);

/// It works both ways.
bool sees(const Battle& battle, UnitId a, UnitId b);

/// The part of a shape that lies in a unit's front arc: all of it, for a square or a garrison.
Shape in_arc(const Battle& battle, UnitId unit, const Shape& shape);

/// Settles what each side sees now, and tells it of enemies that have appeared or moved.
void update_sight(Play& play);

/// Tells of a unit's move in a fight, to all who see it.
void tell_move(Play& play, UnitId id, Point from, Going how, RuleId rule);

}  // namespace vedette::table
