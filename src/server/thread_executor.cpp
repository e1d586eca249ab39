#include "server/thread_executor.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <utility>

#include "core/stopped.hpp"

namespace vedette::server {
namespace {

/// A third of an ordinary thread's share: behind a move, but not starved by other programs. Linux keeps this for each
/// thread, and a search's helpers take it from the one that starts them.
void lower_priority() {
    constexpr int nicer_by = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + nicer_by);
}

int jobs_at_once(Queue queue) {
    switch (queue) {
        case Queue::reminders:
        case Queue::studies: return 1;
        case Queue::short_jobs:
        case Queue::loads:
        case Queue::checks: return 8;
        case Queue::searches: return 16;
        default: return 4;
    }
}

}  // namespace

// All the threads are made here, since one that a heavy thread made would have its priority.
ThreadExecutor::ThreadExecutor() {
    for (std::size_t number = 0; number < lines_.size(); ++number) {
        const auto queue = static_cast<Queue>(number);
        for (int made = 0; made < jobs_at_once(queue); ++made) {
            threads_.emplace_back([this, queue, &line = lines_.at(number)] {
                if (is_heavy(queue)) lower_priority();
                serve(line);
            });
        }
    }
}

void ThreadExecutor::run(Queue queue, Job job, std::stop_token stop, Clock::duration delay) {
    Line& line = lines_.at(static_cast<std::size_t>(queue));
    const std::scoped_lock lock(mutex_);
    if (end_.stop_requested()) return;
    // Or those that were given up would pile up behind a long one.
    std::erase_if(line.waiting, [](const auto& each) { return each.second.stop.stop_requested(); });
    line.waiting.emplace(Clock::now() + delay, Waiting{std::move(job), std::move(stop)});
    line.changed.notify_one();
}

void ThreadExecutor::stop() {
    end_.request_stop();
    threads_.clear();
    const std::scoped_lock lock(mutex_);
    for (Line& line : lines_) line.waiting.clear();
}

void ThreadExecutor::serve(Line& line) {
    const std::stop_token end = end_.get_token();
    std::unique_lock lock(mutex_);
    while (line.changed.wait(lock, end, [&] { return !line.waiting.empty(); }) && !end.stop_requested()) {
        if (const Clock::time_point due = line.waiting.begin()->first; due > Clock::now()) {
            line.changed.wait_until(lock, end, due,
                                    [&] { return line.waiting.empty() || line.waiting.begin()->first != due; });
            continue;
        }
        Waiting next = std::move(line.waiting.extract(line.waiting.begin()).mapped());
        // This thread may have been the only one to know of a job that is not yet due.
        if (!line.waiting.empty()) line.changed.notify_one();
        lock.unlock();
        carry_out(std::move(next));
        lock.lock();
    }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): what the job holds must go before the lock is taken again
void ThreadExecutor::carry_out(Waiting waiting) const {
    std::stop_source either;
    const auto pass_on = [&] { either.request_stop(); };
    const std::stop_callback by_owner(waiting.stop, pass_on);
    const std::stop_callback by_end(end_.get_token(), pass_on);
    try {
        if (!either.stop_requested()) waiting.job(either.get_token());
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): whoever stopped it wants no more of it
    }
}

}  // namespace vedette::server
