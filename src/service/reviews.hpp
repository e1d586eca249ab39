#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "service/platform.hpp"

namespace vedette::service {

/// One review, from its place in the queue to its end. Threads may share it, and none waits for another.
class HostedReview {
public:
    enum class State : std::uint8_t { waiting, running, finished, failed };

    void make(const Game& game, Thinker& thinker, double effort, const std::stop_token& stop);
    void cancel() { cancel_.request_stop(); }
    [[nodiscard]] std::stop_token cancelled() const { return cancel_.get_token(); }

    [[nodiscard]] bool in_hand() const { return state_ < State::finished && !cancel_.stop_requested(); }
    [[nodiscard]] bool failed() const { return state_ == State::failed; }
    /// Null until it is finished.
    [[nodiscard]] const Reviewed* result() const { return state_ == State::finished ? &result_ : nullptr; }
    /// `{"state", "progress"}`, and the `"review"` once it is finished.
    [[nodiscard]] JsonObject status() const;

private:
    std::stop_source cancel_;
    std::atomic<State> state_ = State::waiting;
    std::atomic<double> progress_ = 0;
    Reviewed result_;
};

/// Sets reviews going, so many at most. Each is then kept by its game. Threads may share it.
class Reviews {
public:
    static constexpr std::size_t most_in_hand = 16;

    Reviews(const Platform& platform, double effort) : platform_(platform), effort_(effort) {}

    /// `keeper` is held until the work ends. Throws Denied if there is no room.
    std::shared_ptr<HostedReview> begin(std::shared_ptr<const Game> game, std::shared_ptr<const void> keeper);

private:
    const Platform& platform_;
    double effort_;
    std::mutex mutex_;
    std::vector<std::weak_ptr<const HostedReview>> in_hand_;
};

}  // namespace vedette::service
