#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

#include "lab/study.hpp"
#include "service/hosted_game.hpp"

/// Games as they stood earlier. A *frame* is `{"turn", "to_act", "result", "view", "step", "steps", "complete",
/// "turns"}`, with a `"notice"` if its board is that of another moment.
namespace vedette::service {

/// In a hosted game a step is an action of which the seat was told, so that counting them gives no secret away; once
/// the game is over it is any that the umpire was. With no step, it is the game after the seat's last choice.
JsonObject replay_frame(const Snapshot& now, std::optional<std::size_t> step, Viewer viewer);
/// The same after that many actions, seen or not, as a review counts them. Throws Refused if there were fewer.
JsonObject frame_after(const Snapshot& now, std::size_t actions, Viewer viewer);
std::unique_ptr<Game> game_after(const Snapshot& now, std::size_t actions);
/// The game that the frame shows. Throws Refused if there is no such step.
std::unique_ptr<Game> game_at_step(const Snapshot& now, std::size_t step);

/// One game of a study, which can be seen at any action while it is played again. Threads may share it.
class Replay {
public:
    Replay(const lab::Run& run, std::uint64_t seed, double effort);

    void play(Thinker& thinker, const std::stop_token& stop);
    void abandon() { abandon_.request_stop(); }
    [[nodiscard]] std::stop_token abandoned() const { return abandon_.get_token(); }

    /// The game after that many actions, or after as many as have been played so far.
    JsonObject frame(std::size_t step, Viewer viewer);

private:
    PerSide<std::string> bots_;
    double effort_;
    std::stop_source abandon_;
    /// Only play() changes the game, and so it may read it without the lock.
    std::mutex mutex_;
    std::unique_ptr<Game> game_;
    /// At the last frame, which is usually a step before the next.
    std::unique_ptr<Game> shown_;
    bool complete_ = false;
};

}  // namespace vedette::service
