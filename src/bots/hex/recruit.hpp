#pragma once

#include "bots/bot.hpp"
#include "bots/hex/outlook.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::recruit {

/// The outlook tries pieces out on `known`, which must outlive it.
Outlook outlook_of(const Scenario& scenario, Knowledge& known);
Action answer(Outlook& outlook, const Actions& offered);

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(const Situation<Rules>& situation, Rng& rng);

}  // namespace vedette::hex::recruit
