#pragma once

#include "rules/table/factors.hpp"

namespace vedette::table {

inline constexpr double leader_move = 24;

/// Whether his bonus could apply to the unit, wherever they are.
bool inspires(const Battle& battle, LeaderId leader, UnitId unit);
/// The units on the table that he follows: those of his own divisions.
Units command_of(const Battle& battle, LeaderId leader);
Leadership leadership_of(const Battle& battle, UnitId unit);

/// `roll` is 0 where none was made.
void lose_leader(Play& play, LeaderId id, int roll, RuleId rule);
/// The active side's leaders ride to their posts, or after their troops.
void move_leaders(Play& play);
/// Leaders whom an enemy has reached flee to their nearest unit, or are taken.
void overrun_leaders(Play& play);
/// Rolls for each leader beside a unit that has lost figures in combat this turn.
void risk_leaders(Play& play);
/// Those who are due, as reinforcements or replacements, take the field beside their troops.
void bring_up_leaders(Play& play, Side side);

}  // namespace vedette::table
