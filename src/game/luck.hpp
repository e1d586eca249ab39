#pragma once

#include "game/game.hpp"

namespace vedette {

/// For each side, `{"rolls", "dice", "expected", "deviation", "hits"}` over the attacks in the viewer's log.
JsonObject luck_of(const Game& game, Viewer viewer);

}  // namespace vedette
