#pragma once

#include "bots/hex/outlook.hpp"

/// A bridge that one side may destroy and the other seize.
namespace vedette::hex::recruit {

/// What the side expects to lose by the enemy's seizing its bridge next turn, as the pieces now stand.
float bridge_risk(const Outlook& outlook);

bool should_demolish(const Outlook& outlook);

}  // namespace vedette::hex::recruit
