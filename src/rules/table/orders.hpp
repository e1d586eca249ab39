#pragma once

#include "rules/table/battle.hpp"

/// Standing orders for divisions: a layer over the rules, which only ever makes legal moves for single units.
namespace vedette::table {

/// The centre of the front of some units, and the way that most of them face.
Pose front_of(const Battle& battle, const Units& units);

/// Their places in that layout, in their present order. Infantry whose place is on a free area is to garrison it.
Slots slots_for(const Battle& battle, const Units& units, const Pose& front, Layout layout);

/// The units that take a division's order: all but routers.
Units under_orders(const Battle& battle, DivisionId division);

/// Carries out the active side's standing orders, foremost divisions first, for units not `spared`.
void follow_orders(Play& play, const Units& spared);

}  // namespace vedette::table
