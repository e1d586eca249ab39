#pragma once

#include <vector>

#include "rules/table/by_hand.hpp"
#include "rules/table/plan.hpp"

namespace vedette::table {

/// Makes a move that is legal on what its side knows, stopping short of any enemy that it did not see.
void carry_out(Play& play, Plan plan, Moved& moved);

void leave_if_at_exit(Play& play, UnitId unit);

/// The units for which the side has plotted something by hand.
Units plotted_units(const Staff& staff);

/// The active side's moves and marches by hand, in the order plotted. No die is rolled.
/// `plans` are those that an earlier call made for the first of these moves in this same position, and gain the rest.
void make_plotted_moves(Play& play, std::vector<Judged>* plans = nullptr);
/// Those, and then its divisions' orders and its leaders' moves. No die is rolled.
void make_all_moves(Play& play);

/// What follows any moves: leaders are overrun, reserves are freed, and each side looks about it.
void after_moves(Play& play);

}  // namespace vedette::table
