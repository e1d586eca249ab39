#pragma once

#include "rules/table/places.hpp"

/// Orders for divisions: a layer over the rules, which only ever makes legal moves for single units.
namespace vedette::table {

/// Puts an `order` or a `halt` in place of the division's order, and of any tactical march plotted for its units.
void give_order(Staff& staff, const Battle& battle, const Action& action);

/// Carries out the active side's orders, foremost divisions first, for units not `spared`. It tells that side
/// when one is done, or what stops it.
void follow_orders(Play& play, const Units& spared);

}  // namespace vedette::table
