#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Who goes on an `advance` or `advance_all`.
Pieces advancing_party(const Battle& battle, const Action& action);

}  // namespace vedette::area
