#include "server/computer.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "server/complain.hpp"

namespace vedette::server {

void work_behind_moves() {
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, gettid(), niceness);
}

void think_at_low_priority() {
    constexpr int niceness = 19;
    // Linux keeps both for each thread. A thread that is merely nice finishes its slice of time while a move waits;
    // an idle one gives way at once.
    setpriority(PRIO_PROCESS, gettid(), niceness);
    const sched_param no_priority{};
    sched_setscheduler(gettid(), SCHED_IDLE, &no_priority);
}

Computer::Computer(double effort) : effort_(effort) {
    // At least two, so that one long thought does not hold up every other game.
    const unsigned count = std::clamp(std::thread::hardware_concurrency(), 2U, 8U);
    for (unsigned made = 0; made < count; ++made) {
        threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void Computer::wake(const std::shared_ptr<HostedGame>& game) {
    const std::scoped_lock lock(mutex_);
    const bool was_asleep = awake_.insert_or_assign(game.get(), true).second;
    if (was_asleep) queue_.emplace(Clock::now(), game);
    changed_.notify_one();
}

/// Null when it is time to stop.
std::shared_ptr<HostedGame> Computer::next_game(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !queue_.empty(); }) && !stop.stop_requested()) {
        const Clock::time_point due = queue_.begin()->first;
        if (due <= Clock::now()) {
            std::shared_ptr<HostedGame> game = std::move(queue_.extract(queue_.begin()).mapped());
            awake_[game.get()] = false;
            return game;
        }
        changed_.wait_until(lock, stop, due, [&] { return queue_.empty() || queue_.begin()->first != due; });
    }
    return nullptr;
}

void Computer::work(const std::stop_token& stop) {
    think_at_low_priority();
    while (const std::shared_ptr<HostedGame> game = next_game(stop)) {
        bool again = false;
        std::chrono::seconds pause{0};
        try {
            again = game->play_computer(effort_);
        } catch (const StoreFailed& error) {
            complain(
                fmt::format("game {}: cannot store the computer's move, will retry: {}", game->id(), error.what()));
            again = true;
            pause = std::chrono::seconds(2);
        } catch (const std::exception& error) {
            complain(fmt::format("game {}: {}", game->id(), error.what()));
        }
        const std::scoped_lock lock(mutex_);
        if (again || awake_[game.get()]) {
            queue_.emplace(Clock::now() + pause, game);
        } else {
            awake_.erase(game.get());
        }
    }
}

}  // namespace vedette::server
