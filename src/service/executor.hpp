#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace vedette::service {

/// The kinds of work that must not hold up a move. A job waits only behind others of its own kind.
enum class Queue : std::uint8_t {
    /// Lists, the companion and take-backs.
    errands,
    /// Any request for a game that must first be read from storage.
    loads,
    /// Whatever reads a game's whole history.
    records,
    /// The computer's moves, and the thinking of bots that do not search.
    moves,

    // The rest are heavy. They work on copies, and hold nothing that another queue needs.

    /// For a person's opponent.
    searches,
    /// For games in which the computer plays both sides.
    exhibitions,
    hints,
    checks,
    reports,
    studies,
    /// A study's games, played again to be watched.
    replays,
};

constexpr bool is_heavy(Queue queue) {
    return queue >= Queue::searches;
}

/// The one way to run work in the background. Each queue has several jobs in hand at once, so a slow one shares the
/// processor with the next and does not keep it waiting. Threads may share it.
class Executor {
public:
    using Clock = std::chrono::steady_clock;
    /// It should end soon after its token is stopped, and may do so by throwing Stopped. It must throw nothing else.
    using Job = std::function<void(const std::stop_token&)>;

    /// Each thread of a heavy queue first calls `make_heavy`, which may lower its priority.
    explicit Executor(const std::function<void()>& make_heavy);
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    ~Executor() { stop(); }

    /// The job's token is stopped by `stop` or by the executor's end. If that comes first, the job is never begun.
    void run(Queue queue, Job job, std::stop_token stop = {}, Clock::duration delay = {});
    /// Stops every job, and waits for those in hand. No job may call it.
    void stop();

private:
    struct Waiting {
        Job job;
        std::stop_token stop;
    };
    struct Line {
        /// By the time from which each may begin.
        std::multimap<Clock::time_point, Waiting> waiting;
        std::condition_variable_any changed;
    };

    void serve(Line& line);
    void carry_out(Waiting waiting) const;

    std::mutex mutex_;
    std::array<Line, static_cast<std::size_t>(Queue::replays) + 1> lines_;
    std::stop_source end_;
    std::vector<std::jthread> threads_;
};

}  // namespace vedette::service
