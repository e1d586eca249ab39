#pragma once

#include <memory>
#include <optional>

#include "server/hosted_game.hpp"

/// Hosted games as they stood earlier. A *step* is an action of which the seat was told, so that counting them gives no
/// secret away; once the game is over it is any that the umpire was.
namespace vedette::server {

/// `{"turn", "to_act", "result", "view", "step", "steps", "complete", "turns"}`, and a `"notice"` if the board is that
/// of another moment. With no step, it is the game as it stood after the seat's last choice.
Json replay_frame(const Snapshot& now, std::optional<std::size_t> step, Viewer eyes);
/// The game that the frame shows. Throws Refused if there is no such step.
std::unique_ptr<Game> game_at_step(const Snapshot& now, std::size_t step);

}  // namespace vedette::server
