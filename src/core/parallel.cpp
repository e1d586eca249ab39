#include "core/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace vedette {
namespace {

void on_threads(int threads, const std::function<void()>& job) {
    const int cores = tbb::info::default_concurrency();
    // An arena alone never gets more threads than there are cores. The allowance binds the whole program, and so is
    // never lowered.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, std::max(threads, cores));
    tbb::task_arena(threads == 0 ? cores : threads).execute(job);
}

}  // namespace

void for_each_in_parallel(std::uint64_t count, const std::function<void(std::uint64_t)>& job) {
    // Isolated, or a thread that waits here for a search could take up a whole other game of a match.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::uint64_t{0}, count, job); });
}

void for_each_in_parallel(std::uint64_t count, int threads, const std::function<void(std::uint64_t)>& job) {
    on_threads(threads, [&] { tbb::parallel_for(std::uint64_t{0}, count, job); });
}

void stream_in_parallel(std::uint64_t first, int threads, const std::function<bool(std::uint64_t)>& wanted,
                        const std::function<std::function<void()>(std::uint64_t)>& job) {
    // Room enough that one long job does not leave the other threads idle.
    constexpr std::size_t jobs_ahead_for_a_thread = 16;
    using Finish = std::function<void()>;
    const auto deal = [&](tbb::flow_control& control) {
        if (!wanted(first)) control.stop();
        return first++;
    };
    const auto finish = [](const Finish& its_finish) { its_finish(); };
    on_threads(threads, [&] {
        tbb::parallel_pipeline(jobs_ahead_for_a_thread * tbb::this_task_arena::max_concurrency(),
                               tbb::make_filter<void, std::uint64_t>(tbb::filter_mode::serial_in_order, deal) &
                                   tbb::make_filter<std::uint64_t, Finish>(tbb::filter_mode::parallel, job) &
                                   tbb::make_filter<Finish, void>(tbb::filter_mode::serial_in_order, finish));
    });
}

}  // namespace vedette
