#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "lab/study.hpp"
#include "lab/totals.hpp"
#include "server/replay.hpp"

namespace vedette::server {

/// A study that the page has asked for. Threads may share it.
class HostedStudy {
public:
    explicit HostedStudy(lab::Study planned);

    void play(const std::stop_token& stop);
    /// It keeps the games that are finished.
    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool is_over() const { return over_ || cancelled_; }

    /// `{"state", "findings"}`.
    [[nodiscard]] Json status() const;
    [[nodiscard]] std::string csv() const;
    [[nodiscard]] lab::Totals totals() const;

    const std::string id;
    const lab::Study study;

private:
    mutable std::mutex mutex_;
    lab::Totals totals_;
    std::string csv_;
    std::atomic<bool> begun_ = false;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> over_ = false;
};

/// Plays studies one at a time, on one thread of the lowest priority, and forgets the oldest. Threads may share it.
class Laboratory {
public:
    static constexpr lab::Limits limits{.runs = 16, .games = 200'000};
    static constexpr std::size_t most_unfinished = 4;
    static constexpr std::size_t most_kept = 8;
    static constexpr std::size_t most_replays = 4;

    Laboratory();

    /// Throws Denied if too many are waiting, and BadName or BadFile as plan_study() does.
    std::shared_ptr<HostedStudy> begin(lab::Inquiry inquiry);
    /// These two throw Denied.
    std::shared_ptr<HostedStudy> find(const std::string& id);
    std::shared_ptr<Replay> replay(const HostedStudy& hosted, std::uint64_t run, std::uint64_t seed);

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    /// Oldest first.
    std::deque<std::shared_ptr<HostedStudy>> studies_;
    std::deque<std::pair<std::string, std::shared_ptr<Replay>>> replays_;
    std::jthread worker_;
};

}  // namespace vedette::server
