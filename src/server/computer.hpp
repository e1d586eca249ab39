#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "server/hosted_game.hpp"

namespace vedette::server {

/// For work that a person waits on, but that must not hold up a move.
void work_behind_moves();
/// Lets every other thread go before this one, and before the search's workers, which take their priority from it.
void think_at_low_priority();

/// The threads on which the computer plays. Games take turns, a decision each, so that none waits on a whole game.
class Computer {
public:
    /// `effort` multiplies the budgets of the bots that search.
    explicit Computer(double effort);

    /// Plays the game in the background until the decision is a person's.
    void wake(const std::shared_ptr<HostedGame>& game);

private:
    using Clock = std::chrono::steady_clock;

    void work(const std::stop_token& stop);
    std::shared_ptr<HostedGame> next_game(const std::stop_token& stop);

    double effort_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    /// By the time from which each may be played.
    std::multimap<Clock::time_point, std::shared_ptr<HostedGame>> queue_;
    /// The games queued or being played, and whether each was woken again meanwhile.
    std::map<const HostedGame*, bool> awake_;
    std::vector<std::jthread> threads_;
};

}  // namespace vedette::server
