#pragma once

#include "bots/hex/context.hpp"

namespace vedette::hex::recruit {

/// Spends the pre-battle dice: blocks first, then new units, then field works, each where the enemy is nearest.
Action choose_pre_battle(Context& context, const Actions& offered);

}  // namespace vedette::hex::recruit
