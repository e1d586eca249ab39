#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/side.hpp"

namespace vedette::service {

/// Counts the hints that are waiting or being worked out, so that no seat can keep the others from theirs.
/// Threads may share it.
class HintQueue {
public:
    /// Two, since a player may move on and ask again before his last hint is ready.
    static constexpr std::size_t most_for_a_seat = 2;
    static constexpr std::size_t most_in_all = 16;

    struct Place {
        std::string game;
        Side side;
    };

    /// The place is held for as long as the pointer is. Throws Denied if there is none.
    std::shared_ptr<const Place> join(const std::string& game, Side side);

private:
    std::mutex mutex_;
    std::vector<std::weak_ptr<const Place>> places_;
};

}  // namespace vedette::service
