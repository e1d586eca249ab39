#pragma once

#include "bots/area/outlook.hpp"
#include "bots/bot.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::recruit {

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(const Atlas& atlas, const Situation<Rules>& situation);
Action choose(Outlook& outlook, const Actions& offered);

}  // namespace vedette::area::recruit
