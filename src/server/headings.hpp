#pragma once

#include "game/game.hpp"

namespace vedette::server {

/// What anybody may know of a game: `{"turn", "to_act", "result", "scenario", "options", "dice"}`.
Json game_heading(const Game& game);

}  // namespace vedette::server
