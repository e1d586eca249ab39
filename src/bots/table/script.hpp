#pragma once

#include <optional>

#include "bots/bot.hpp"
#include "bots/table/context.hpp"
#include "bots/table/missions.hpp"
#include "rules/table/rules.hpp"

/// The recruit's script, by the file that has each part.
namespace vedette::table::recruit {

/// A garrison minds enemies who are this near.
inline constexpr double garrison_alarm = 60;

// recruit.cpp

/// A legal action, which need not be one of those offered.
Action choose(const Situation<Rules>& situation, Rng& rng);

// division_orders.cpp

/// The order that the division should have, if that is not the one that it has.
std::optional<Action> new_order(const Context& context, const DivisionSummary& division, const Mission& mission);

/// A new post for a commander-in-chief, behind the troops who are most hard pressed.
std::optional<Action> new_post(const Context& context);

// unit_orders.cpp: orders for single units. Each is for a unit that has had none in this phase.

/// The best charge at good odds; or else holds back a unit whose division's order would send it in at bad ones.
std::optional<Action> next_charge(const Context& context);

/// Takes a unit off the ice, a halted one out of the stream, or a worn one out of the enemy's reach.
std::optional<Action> next_rescue(const Context& context);

/// Puts a battalion into an empty village that scores, or keeps it there while the enemy is about.
std::optional<Action> next_garrison(const Context& context);

}  // namespace vedette::table::recruit
