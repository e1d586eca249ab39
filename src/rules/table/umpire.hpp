#pragma once

#include <optional>

#include "core/edit.hpp"
#include "rules/table/battle.hpp"

/// The umpire's edits. They are told to both sides, mist or no mist.
namespace vedette::table {

/// No edit may be made meanwhile.
bool in_combat(const Position& position);

/// Those on the table, and those that have been destroyed.
Units editable_units(const Battle& battle);
/// `to` is for a unit that is moved or brought back, which it must have. It comes back with the fewest figures it can.
Objection edit_unit(Play& play, UnitId id, Change change, const std::optional<Pose>& to);
Objection award_points(Position& position, Side side, int points);

/// Lets the rules take their course from the edited position to the next decision.
void settle_after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events);

}  // namespace vedette::table
