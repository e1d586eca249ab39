#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// The mist's present stage, with everything allowed once it has lifted.
MistPeriod mist_now(const Battle& battle);

/// Whether the two units see each other: sight is always mutual.
bool sees(const Battle& battle, UnitId a, UnitId b);

/// The part of a shape that lies in a unit's front arc: all of it, for a square or a garrison.
Shape in_arc(const Battle& battle, UnitId unit, const Shape& shape);
/// Whether any part of the target is, which is mostly plain without cutting that part out.
bool is_in_arc(const Battle& battle, UnitId unit, UnitId target);

/// Settles what each side sees now, and tells it of enemies that have appeared or moved.
void update_sight(Play& play);

/// In the midst of a phase, before anything is told of these units: the enemy loses those that he can no longer see.
void lose_sight(Play& play, const Units& units);

/// Tells of a unit's move in a fight. An enemy who cannot see where it ends learns only that it has gone.
void tell_move(Play& play, UnitId id, Point from, Going how, RuleId rule);

}  // namespace vedette::table
