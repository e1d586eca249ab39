#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

Path path_of(Area from, Area to);

/// Carries out any kind of move by pieces of one side, with all that it sets off: control of the areas entered,
/// leaders overrun, guns lost in the ford, guns left behind, a square broken up, and a default facing.
void relocate(Play& play, const Moved& move);

}  // namespace vedette::area
