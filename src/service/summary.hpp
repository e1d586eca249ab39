#pragma once

#include "game/game.hpp"

namespace vedette::service {

/// What anybody may know of a game: `{"turn", "to_act", "result", "scenario", "options", "dice"}`.
JsonObject game_summary(const Game& game);

// take_back.cpp

/// What the asker's take-back would cancel, as far as that viewer may know: `{"after", "loses": {SIDE: words}}`. The
/// words follow "would lose".
JsonObject take_back_json(const Game& game, Side asker, Viewer viewer);

}  // namespace vedette::service
