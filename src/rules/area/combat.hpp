#pragma once

#include "rules/area/battle.hpp"

/// What assaults, charges and bombardments share.
namespace vedette::area {

/// The combat as it would be after a `join`, `withhold`, `lend` or `waive_guards`; any other action changes nothing.
Combat amended(const Battle& battle, Combat combat, const Action& action);

/// Rolls one side's dice, and gives the other side the hits that its terrain does not cancel.
void roll_for(Play& play, Role role);
void roll_for(Play& play, Role role, const Pool& pool);

/// The hits that a chosen retreat cancels.
constexpr int cancelled_by_retreat(int hits) {
    return hits >= 4 ? 2 : std::min(hits, 1);
}

void choose_to_retreat(Play& play, Role role, RuleId rule);

}  // namespace vedette::area
