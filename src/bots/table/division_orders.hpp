#pragma once

#include <optional>

#include "bots/table/missions.hpp"

namespace vedette::table::recruit {

/// The order that the division should have, if that is not the one that it has.
std::optional<Action> new_order(const Context& context, const DivisionSummary& division, const Mission& mission);

/// A new post for a commander-in-chief, behind the troops who are most hard pressed.
std::optional<Action> new_post(const Context& context);

}  // namespace vedette::table::recruit
