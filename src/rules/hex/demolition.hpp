#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

Refusal bar_to_demolition(const Battle& battle, Side side);

/// What the bridge's owner would lose if it fell now.
struct Stranded {
    HexSet units;
    /// Only those who would be lost.
    HexSet leaders;
    /// The banners that the enemy would gain.
    int banners = 0;
    /// The owner would lose the game at once.
    bool fatal = false;
};

Stranded stranded(const Battle& battle);

/// `by` is the side that brings it down, whether by its own choice or by entering it.
void destroy_bridge(Play& play, Side by, RuleId rule);

}  // namespace vedette::hex
