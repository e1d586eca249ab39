#pragma once

#include "bots/area/context.hpp"
#include "bots/bot.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::recruit {

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(const MapCache& map_cache, const Situation<Rules>& situation);
Action choose(Context& context, const Actions& offered);

}  // namespace vedette::area::recruit
