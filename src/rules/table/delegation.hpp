#pragma once

#include "rules/table/battle.hpp"

/// Handing divisions to their generals. The rules only keep the goals, and who gave which order: a general's orders
/// are ordinary actions, which somebody must make for him.
namespace vedette::table {

/// `delegate` and `recall`, which are open whenever a side deploys, plots or chooses fire.
bool is_delegation(Verb verb);
Refusal bar_to_delegation(const Battle& battle, Side side, const Action& action);
void record_delegation(Staff& staff, const Scenario& scenario, const Action& action);

/// Those that a `delegate` or a `recall` is about.
Divisions divisions_in(const Scenario& scenario, const Action& action);

/// The side's divisions that have a goal, and their units, wherever they are.
Divisions delegated(const Battle& battle, Side side);
Units delegated_units(const Battle& battle, Side side);

/// Whether the active side has charges to launch, and all are its generals'.
bool only_generals_charge(const Battle& battle);

/// A player's own order to a delegated division replaces all that its general has plotted, and leaves him none of its
/// units to order for the rest of the phase.
void overrule(Staff& staff, const Scenario& scenario, DivisionId division);

}  // namespace vedette::table
