#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Why the unit may not advance into that hex after a melee.
Refusal bar_to_advance(const Battle& battle, const Unit& unit, Hex to);

}  // namespace vedette::hex
