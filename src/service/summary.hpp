#pragma once

#include "game/game.hpp"

namespace vedette::service {

/// What anybody may know of a game: `{"turn", "to_act", "result", "scenario", "options", "dice"}`.
JsonObject game_summary(const Game& game);

}  // namespace vedette::service
