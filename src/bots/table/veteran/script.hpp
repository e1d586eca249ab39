#pragma once

#include "bots/bot.hpp"
#include "bots/candidate.hpp"
#include "bots/table/veteran/purpose.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table::veteran {

/// Divisions are ordered first, and once a phase, since what single units do depends on their orders.
bool is_time_for_orders(const Position& position, Side side);

/// What the veteran would do without a search.
Candidate<Action> follow_script(const Situation<Rules>& situation, Purpose purpose);

}  // namespace vedette::table::veteran
