#pragma once

#include "bots/bot.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::recruit {

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(const Situation<Rules>& situation, Rng& rng);

}  // namespace vedette::hex::recruit
