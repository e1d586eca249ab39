#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "game/rerun.hpp"
#include "server/hosted_game.hpp"

namespace vedette::server {

/// Shows hosted games as they stood earlier. A *step* is an action of which the seat was told, so that counting them
/// gives no secret away; once the game is over it is any that the umpire was. Members throw Refused if the history
/// cannot be played again. Threads may share it.
class Archivist {
public:
    /// `{"turn", "to_act", "result", "view", "step", "steps", "complete", "turns"}`. With no step, it is the game as it
    /// stood after the seat's last choice.
    Json frame(const std::string& id, const Snapshot& now, std::optional<std::size_t> step, Viewer eyes);
    std::unique_ptr<Game> game_at(const std::string& id, const Snapshot& now, std::size_t step);

private:
    struct Kept {
        std::string edition;
        std::unique_ptr<Rerun> rerun;
    };

    Rerun& rerun_of(const std::string& id, const Game& game);

    std::mutex mutex_;
    /// The latest last.
    std::deque<Kept> kept_;
};

}  // namespace vedette::server
