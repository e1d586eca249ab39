#pragma once

#include <vector>

#include "rules/table/battle.hpp"
#include "rules/table/by_hand.hpp"

namespace vedette::table {

/// A `move` or an `exit` as it would go after the side's other moves by hand. The battle must be what the side knows.
Judged judge_plot(const Battle& battle, const Action& action);

/// What the active side's plots and orders would do this turn. The battle must be what that side knows.
std::vector<Leg> foresee(const Battle& battle);

/// Notes an order, a plot or a post, without carrying anything out.
void record_order(Position& position, const Battle& battle, const Action& action);

/// The places that an `order` would give to its division's units.
Slots foreseen_places(const Battle& battle, const Action& order);

// suggestions.cpp

/// Free movement cannot be listed. This offers every open charge and a few useful orders, once for each division or
/// unit in a phase, and from nothing but what the active side knows.
void suggest_orders(const Battle& battle, Actions& actions);

}  // namespace vedette::table
