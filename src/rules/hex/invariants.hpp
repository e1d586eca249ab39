#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// What is wrong with the position, or null. A position that passes is safe to play on, wherever it came from.
const char* broken_invariant(const Battle& battle);

}  // namespace vedette::hex
