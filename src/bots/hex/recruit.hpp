#pragma once

#include "bots/bot.hpp"
#include "bots/hex/context.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::recruit {

/// The context makes its trial moves on `known`, which must outlive it.
Context context_of(const Scenario& scenario, Knowledge& known);
Action answer(Context& context, const Actions& offered);

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(const Situation<Rules>& situation);

}  // namespace vedette::hex::recruit
