#pragma once

#include <string>

#include "bots/bot.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::veteran {

/// What an action has to be said for it, in a player's words.
std::string reason_for(const Situation<Rules>& situation, Action action);

}  // namespace vedette::hex::veteran
