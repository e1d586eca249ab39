#pragma once

#include <optional>

#include "rules/table/battle.hpp"

/// Where a division's order puts each of its units.
namespace vedette::table {

/// Beyond this from its place a unit takes up its travelling formation.
inline constexpr double far_off = 12;

/// The centre of the front of some units, and the way that most of them face.
Pose front_of(const Battle& battle, const Units& units);

/// The units that take a division's order: all but routers.
Units under_orders(const Battle& battle, DivisionId division);

/// The formation in which a unit covers the distance to a place in that layout.
Formation travelling(const Battle& battle, UnitId unit, Layout layout);

/// Whether the units, but for garrisons, are in the formations of that layout.
bool are_in_layout(const Battle& battle, const Units& units, Layout layout);

/// Their places in that layout, in their present order, whoever else may be there. Infantry whose place is on a free
/// area is to garrison it, and the nearest battalion one that holds the centre of the front.
Slots slots_for(const Battle& battle, const Units& units, const Pose& front, Layout layout);

/// Gives a place to each unit of the side that is under an order, clear of its friends and of their places. Once a
/// division is near them its places are kept, unless they are taken, so that no two units keep changing over.
void give_places(const Scenario& scenario, Position& position, Side side);

/// The places that a division has been given.
Slots places_of(const Battle& battle, DivisionId division);

/// For a unit that cannot reach its place: the nearest room, as things stand, to the unit if that is close enough, and
/// otherwise to the place.
std::optional<Stand> second_best_place(const Battle& battle, UnitId unit);

/// Whether the unit stands in the place that it has been given.
bool is_in_place(const Battle& battle, UnitId unit);

}  // namespace vedette::table
