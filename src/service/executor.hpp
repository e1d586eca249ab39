#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace vedette::service {

/// The kinds of work that must not hold up a move. A job waits only behind others of its own kind.
enum class Queue : std::uint8_t {
    /// Lists, the companion and take-backs.
    short_jobs,
    /// Any request for a game that must first be read from storage.
    loads,
    /// Whatever reads a game's whole history.
    records,
    /// The computer's moves, the thinking of bots that do not search, and requests for a game that has generals.
    moves,
    /// The host's program that tells a player to come back.
    reminders,

    // The rest are heavy. They work on copies, and hold nothing that another queue needs.

    /// For a person's opponent.
    searches,
    /// For games in which the computer plays both sides.
    bot_games,
    hints,
    checks,
    reports,
    reviews,
    studies,
    /// A study's games, played again to be watched.
    replays,
};

constexpr bool is_heavy(Queue queue) {
    return queue >= Queue::searches;
}

/// The one way to run work in the background. Threads may share it.
class Executor {
public:
    using Clock = std::chrono::steady_clock;
    /// It should end soon after its token is stopped, and may do so by throwing Stopped. It must throw nothing else.
    using Job = std::function<void(const std::stop_token&)>;

    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    /// It returns before the job begins. The job's token is stopped by `stop` or by the executor's end. If that comes
    /// first, the job is never begun.
    virtual void run(Queue queue, Job job, std::stop_token stop = {}, Clock::duration delay = {}) = 0;
    /// Stops every job, and waits for those in hand. No job may call it.
    virtual void stop() = 0;
};

}  // namespace vedette::service
