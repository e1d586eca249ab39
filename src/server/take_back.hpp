#pragma once

#include "game/game.hpp"

namespace vedette::server {

/// What the asker's take-back would cancel, as far as those eyes may know: `{"after", "loses": {SIDE: words}}`. The
/// words follow "would lose".
Json take_back_json(const Game& game, Side asker, Viewer eyes);

}  // namespace vedette::server
