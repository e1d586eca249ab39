#include "service/reviews.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/stopped.hpp"
#include "service/denied.hpp"
#include "service/log_error.hpp"

namespace vedette::service {

void HostedReview::make(const Game& game, Thinker& thinker, double effort, const std::stop_token& stop) {
    state_ = State::running;
    const auto note = [this](double share) { progress_ = share; };
    try {
        result_ = thinker.review(game, effort, note, stop);
        progress_ = 1;
        state_ = State::finished;
    } catch (const Stopped&) {
        throw;
    } catch (const std::exception& error) {
        log_error(fmt::format("a review failed: {}", error.what()));
        state_ = State::failed;
    }
}

JsonObject HostedReview::status() const {
    constexpr std::array names{"waiting", "running", "finished", "failed"};
    const State state = state_;
    JsonObject status{{"state", names.at(static_cast<std::size_t>(state))}, {"progress", progress_.load()}};
    if (state == State::finished) status.add("review", result_.json);
    return status;
}

std::shared_ptr<HostedReview> Reviews::begin(std::shared_ptr<const Game> game, std::shared_ptr<const void> keeper) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(in_hand_, [](const auto& each) {
        const auto review = each.lock();
        return !review || !review->in_hand();
    });
    if (in_hand_.size() >= most_in_hand)
        throw Denied(Status::too_many_requests, "too many games are being reviewed; ask again in a minute");
    auto review = std::make_shared<HostedReview>();
    in_hand_.push_back(review);
    auto job = [this, review, game = std::move(game), keeper = std::move(keeper)](const std::stop_token& stop) {
        review->make(*game, platform_.thinker, effort_, stop);
    };
    platform_.executor.run(Queue::reviews, std::move(job), review->cancelled());
    return review;
}

}  // namespace vedette::service
