#pragma once

#include <array>

#include "rules/area/battle.hpp"

namespace vedette::area {

/// What each face of the activation die gives that side now.
std::array<Go, 6> activation_table(const Battle& battle, Side side);

/// The pieces that an `activate`, `combine` or `stall` names.
Pieces force_of(const Battle& battle, const Action& action);

}  // namespace vedette::area
