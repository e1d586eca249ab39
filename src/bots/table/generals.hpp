#pragma once

#include <optional>

#include "bots/bot.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table {

/// The next thing that the generals of the side's delegated divisions (Staff::goals) do in the Plot decision in hand,
/// which may be that of the charges or of the moves; or nothing, once they have finished. It is asked again after each
/// action, the player's too, and a goal may be given or changed between two askings. It leaves alone what is in
/// Staff::divisions_ordered and units_ordered, and all that is not delegated. A division that the player has overruled
/// has all its units in units_ordered. The situation has no memory, and the caller marks the action `by_general`.
std::optional<Action> generals_action(const Situation<Rules>& situation);

}  // namespace vedette::table
