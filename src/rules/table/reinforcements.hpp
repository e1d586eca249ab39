#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// The active side's reinforcements that are due come on, each at the nearest room to its place. The side is told of
/// any that must go elsewhere, or wait.
void bring_on_reinforcements(Play& play);

/// The units of a division that should have come on by now, and have found no room.
Units kept_off(const Battle& battle, DivisionId division);

}  // namespace vedette::table
