#pragma once

#include "bots/hex/outlook.hpp"

namespace vedette::hex::recruit {

/// Spends the pre-battle dice: blocks first, then new units, then field works, each where the enemy is nearest.
Action choose_muster(Outlook& outlook, const Actions& offered);

}  // namespace vedette::hex::recruit
