// The one review of a finished game, which its seats share.
#include <algorithm>

#include "service/denied.hpp"
#include "service/hosted_game.hpp"

namespace vedette::service {

std::unique_lock<std::mutex> HostedGame::lock_finished() {
    auto lock = lock_loaded();
    if (!game_->result())
        throw Denied(Status::forbidden, "a review gives away both sides' secrets, so it waits for the end of the game");
    return lock;
}

JsonObject HostedGame::review_status() {
    const auto lock = lock_finished();
    return review_ ? review_->status() : JsonObject{{"state", "none"}, {"progress", 0}};
}

void HostedGame::want_review(Viewer seat, Reviews& reviews) {
    const auto lock = lock_finished();
    if (!review_ || review_->failed()) {
        // Held, so that the game is not unloaded as idle.
        review_ = reviews.begin(game_->clone(), shared_from_this());
        wants_review_ = {};
        has_review_ = true;
    }
    wants_review_[seat] = true;
}

void HostedGame::cancel_review(Viewer seat) {
    const auto lock = lock_finished();
    wants_review_[seat] = false;
    const bool wanted = std::ranges::any_of(all_viewers, [&](Viewer each) { return wants_review_[each]; });
    if (review_ && review_->in_hand() && !wanted) drop_review();
}

void HostedGame::drop_review() {
    if (review_) review_->cancel();
    review_.reset();
    has_review_ = false;
}

}  // namespace vedette::service
