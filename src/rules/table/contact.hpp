#pragma once

#include <optional>

#include "rules/table/charge_path.hpp"

/// How a charge ends, once its target has reacted. follow_through(), press_home() and join_melee() each take the
/// target's chargers off Position::charges.
namespace vedette::table {

/// Whether the unit could stand so: on the table, and clear of those units and of every area but its own.
bool has_room(const Battle& battle, UnitId unit, const Stand& stand, const Units& others);

/// Where cavalry would be after riding half way to meet a charger, if it has a legal path.
std::optional<Stand> half_way_to(const Battle& battle, UnitId unit, UnitId charger, const Units& others);
void ride_out(Play& play, UnitId unit, UnitId charger);

/// A target that is about to fly, with the paths that its chargers had to it.
struct Quarry {
    UnitId unit = UnitId::none;
    Stand stood;
    FixedList<std::pair<UnitId, ChargePath>, most_chargers> paths;
};

Quarry mark_quarry(const Battle& battle, UnitId target);
/// The chargers go on over the ground that it has left, and cavalry may catch it.
void follow_through(Play& play, const Quarry& quarry);
/// Each charger tests to close, except the one that was `met`, and goes in if it passes.
void press_home(Play& play, UnitId target, UnitId met);
/// For a target that is already in melee: the chargers go in with no test.
void join_melee(Play& play, UnitId target);

/// Puts infantry into an area that it touches, if that is empty. False if it cannot go in.
bool take_area(Play& play, UnitId unit, AreaId area, RuleId rule);

}  // namespace vedette::table
