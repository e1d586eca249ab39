#include "server/thread_executor.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <future>

#include "core/stopped.hpp"
#include "server/helpers.hpp"

namespace vedette::server {
namespace {

class Queues : public testing::Test {
protected:
    /// A job that ends only when it is stopped.
    void occupy(Queue queue, std::stop_token stop = {}) {
        const auto endless = [this](const std::stop_token& own) {
            ++begun;
            EXPECT_TRUE(eventually([&] { return own.stop_requested(); }));
            ++stopped;
            throw Stopped();
        };
        executor.run(queue, endless, std::move(stop));
    }
    bool gets_done(Queue queue) {
        const int before = done;
        executor.run(queue, [this](const std::stop_token&) { ++done; });
        return eventually([&] { return done > before; });
    }

    std::atomic<int> begun = 0;
    std::atomic<int> stopped = 0;
    std::atomic<int> done = 0;
    ThreadExecutor executor;
};

TEST_F(Queues, ASlowJobHoldsUpNeitherItsOwnQueueNorAnother) {
    occupy(Queue::checks);
    EXPECT_TRUE(gets_done(Queue::checks));
    for (int job = 0; job < 40; ++job) occupy(Queue::checks);
    for (const Queue queue : {Queue::short_jobs, Queue::moves, Queue::searches, Queue::reports})
        EXPECT_TRUE(gets_done(queue));
    EXPECT_EQ(stopped, 0);
    executor.stop();
    EXPECT_EQ(stopped, begun);
    EXPECT_LT(begun, 40);
}

TEST_F(Queues, AStoppedJobEndsOrNeverBegins) {
    std::stop_source first;
    std::stop_source second;
    occupy(Queue::studies, first.get_token());
    occupy(Queue::studies, second.get_token());
    ASSERT_TRUE(eventually([&] { return begun == 1; }));
    second.request_stop();
    first.request_stop();
    EXPECT_TRUE(gets_done(Queue::studies));
    EXPECT_EQ(begun, 1);
}

TEST_F(Queues, ADelayedJobWaitsItsTimeAndKeepsNoOtherWaiting) {
    using namespace std::chrono_literals;
    executor.run(Queue::studies, [&](const std::stop_token&) { ++begun; }, {}, 1h);
    executor.run(Queue::studies, [&](const std::stop_token&) { ++done; }, {}, 5ms);
    EXPECT_TRUE(eventually([&] { return done == 1; }));
    EXPECT_EQ(begun, 0);
}

TEST_F(Queues, OnlyHeavyWorkIsOnHeavyThreadsWhoeverAsksForIt) {
    const auto niceness = [] { return getpriority(PRIO_PROCESS, gettid()); };
    constexpr int nicest = 19;
    std::promise<std::pair<int, int>> seen;
    executor.run(Queue::searches, [&](const std::stop_token&) {
        executor.run(Queue::moves,
                     [&, search = niceness()](const std::stop_token&) { seen.set_value({search, niceness()}); });
    });
    EXPECT_EQ(seen.get_future().get(), std::pair(std::min(niceness() + 5, nicest), niceness()));
    executor.stop();
}

}  // namespace
}  // namespace vedette::server
