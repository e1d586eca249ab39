#pragma once

#include <array>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "service/executor.hpp"

namespace vedette::server {

using service::Queue;

/// Threads for each queue. Each has several jobs in hand at once, so a slow one shares the processor with the next and
/// does not keep it waiting. Those of heavy queues have a lower priority than the thread that makes this.
class ThreadExecutor final : public service::Executor {
public:
    ThreadExecutor();
    ~ThreadExecutor() override { stop(); }

    void run(Queue queue, Job job, std::stop_token stop = {}, Clock::duration delay = {}) override;
    void stop() override;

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

}  // namespace vedette::server
