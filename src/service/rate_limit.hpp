#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace vedette::service {

/// Holds each of many callers to a rate, by letting each run only so far ahead of it. Threads may share it.
class RateLimit {
public:
    using Clock = std::chrono::steady_clock;

    /// After a rest, a caller may spend `burst` units at once.
    RateLimit(int per_second, int burst)
        : unit_(Clock::duration(std::chrono::seconds(1)) / per_second), burst_(burst) {}

    /// A refusal costs nothing.
    bool admits(const std::string& caller, int units, Clock::time_point now = Clock::now());

private:
    Clock::duration unit_;
    int burst_;
    std::mutex mutex_;
    /// When each caller will have paid off what it has spent.
    std::unordered_map<std::string, Clock::time_point> paid_up_;
    std::size_t sweep_at_ = 0;
};

}  // namespace vedette::service
