#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// The pieces that a player would pick up to take the action.
Pieces concerned(const Battle& battle, const Action& action);

}  // namespace vedette::area
