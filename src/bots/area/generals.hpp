#pragma once

#include "bots/bot.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area {

/// The script's action for a player's generals. Only their own actions are offered, with any that end the decision.
/// mission_of() says what each piece has been told. A leader with no mission is to follow his troops.
Action choose_as_general(const Situation<Rules>& situation, const Bot<Rules>& script, Rng& rng);

}  // namespace vedette::area
