#pragma once

#include <array>

#include "bots/lesson.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table::veteran {

/// From `vedette fit`; see docs/bots.md. "Early" features fade as night comes on.
inline constexpr std::array feature_weights{
    Weight{"ground held", 1.39},
    Weight{"ground held, early", -1.003},
    Weight{"units and leaders lost", 1.457},
    Weight{"units routing", 0.4514},
    Weight{"units near their end", 0.7118},
    Weight{"troops, early", 0.9837},
    Weight{"open ground threatened", 0.4199},
    Weight{"garrisons threatened", 0.3634},
    Weight{"exits within reach", 0.8066},
    // These two soak up what the battle itself favours, so that the rest need not. They never sway a choice.
    Weight{"the hour", 5.044},
    Weight{"the hour, squared", -5.884},
};

using Features = std::array<double, feature_weights.size()>;

/// Each is the first side's less the second's.
Features features_of(const Battle& battle);

}  // namespace vedette::table::veteran
