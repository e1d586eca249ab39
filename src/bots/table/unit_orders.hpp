#pragma once

#include <optional>

#include "bots/table/context.hpp"

/// Orders for single units. Each is for a unit that has had none in this phase.
namespace vedette::table::recruit {

/// The best charge at good odds; or else holds back a unit whose division's order would send it in at bad ones.
std::optional<Action> next_charge(const Context& context);

/// Takes a unit off the ice, a halted one out of the stream, or a worn one out of the enemy's reach.
std::optional<Action> next_rescue(const Context& context);

/// Puts a battalion into an empty village that scores, or keeps it there while the enemy is about.
std::optional<Action> next_garrison(const Context& context);

}  // namespace vedette::table::recruit
