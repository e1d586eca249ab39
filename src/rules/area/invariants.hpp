#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// What is wrong with the position, or null.
const char* broken_invariant(const Battle& battle);

}  // namespace vedette::area
