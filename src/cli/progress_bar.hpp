#pragma once

#include <chrono>
#include <cstdint>

namespace vedette::cli {

/// One line on standard error, if that is a terminal, which is wiped at the end.
class ProgressBar {
public:
    /// `what` is what is counted.
    ProgressBar(std::uint64_t done, std::uint64_t all, const char* what = "games");
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar(ProgressBar&&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ProgressBar& operator=(ProgressBar&&) = delete;
    ~ProgressBar();

    void show(std::uint64_t done);

private:
    using Clock = std::chrono::steady_clock;

    bool visible_;
    std::uint64_t done_before_;
    std::uint64_t all_;
    const char* what_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point shown_;
};

}  // namespace vedette::cli
