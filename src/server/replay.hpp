#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <stop_token>
#include <string>
#include <vector>

#include "lab/study.hpp"

namespace vedette::server {

/// One simulated game, which can be seen at any step while it is played again. Threads may share it.
class Replay {
public:
    Replay(lab::Run run, std::uint64_t seed, double effort);

    void play(const std::stop_token& stop);
    void abandon() { abandon_.request_stop(); }
    [[nodiscard]] std::stop_token abandoned() const { return abandon_.get_token(); }

    /// The game after that many actions, or after as many as have been played so far; see docs/server.md.
    Json frame(std::size_t step, Viewer viewer);

private:
    /// A turn's first position, so that no frame takes more than a turn's actions to reach.
    struct Bookmark {
        std::size_t step;
        int turn;
        /// A save with no history, whose opening is the action that began the turn.
        std::shared_ptr<const Json> save;
    };

    lab::Run run_;
    std::uint64_t seed_;
    double effort_;
    std::stop_source abandon_;
    std::mutex mutex_;
    std::vector<std::string> actions_;
    std::vector<Bookmark> bookmarks_;
    bool complete_ = false;
    /// The last frame, which is usually a step before the next.
    std::unique_ptr<Game> shown_;
    std::size_t shown_from_ = 0;
    std::size_t shown_step_ = 0;
};

}  // namespace vedette::server
