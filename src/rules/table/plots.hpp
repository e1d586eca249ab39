#pragma once

#include "rules/table/battle.hpp"

/// The book of a side's orders for single units, which it may change freely until they are carried out.
namespace vedette::table {

/// The units that a plot is for.
Units subjects_of(const Action& action);

/// `cancel`, `react`, `ask` and `consult`, which are open whenever a side deploys, plots or chooses fire.
bool is_housekeeping(Verb verb);
Refusal bar_to_housekeeping(const Battle& battle, Side side, const Action& action);

/// Whether the action's units are the side's own, and there is room to note it.
Refusal bar_to_plot(const Battle& battle, Side side, const Action& action);

/// Notes a plot in place of any other for the same units, or does some housekeeping.
void record_plot(Staff& staff, const Action& action);
void clear_plots(Staff& staff);

}  // namespace vedette::table
