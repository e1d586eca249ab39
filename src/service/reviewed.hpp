#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>
#include <utility>
#include <vector>

#include "game/game.hpp"

namespace vedette::service {

/// A review as it is kept and sent.
struct Reviewed {
    /// As review_json() gives it.
    JsonObject json;
    /// Whose each mistake was, and how many actions came before it.
    std::vector<std::pair<Side, std::size_t>> mistakes;
};

/// Throws as Game::review() does.
inline Reviewed reviewed(const Game& game, double effort, const std::function<void(double)>& progress,
                         const std::stop_token& stop = {}) {
    const Review review = game.review(effort, progress, stop);
    Reviewed made{review_json(game.info(), review)};
    for (const Mistake& mistake : review.mistakes) made.mistakes.emplace_back(mistake.side, mistake.after);
    return made;
}

}  // namespace vedette::service
