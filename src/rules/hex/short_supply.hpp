#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// The units of either side that Short Supply may name.
HexSet may_run_short(const Battle& battle);

/// Where its owner may put a unit that is named. Its own hex counts as free, and is the answer if no other is.
HexSet supply_hexes(const Battle& battle, const Unit& unit);

}  // namespace vedette::hex
