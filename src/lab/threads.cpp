#include "lab/threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>

namespace vedette::lab {

void on_threads(int threads, const std::function<void()>& job) {
    const int cores = tbb::info::default_concurrency();
    // An arena alone never gets more threads than there are cores. The allowance binds the whole program, and so is
    // never lowered.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, std::max(threads, cores));
    tbb::task_arena(threads == 0 ? cores : threads).execute(job);
}

void for_each_in_parallel(std::uint64_t count, int threads, const std::function<void(std::uint64_t)>& job) {
    on_threads(threads, [&] { tbb::parallel_for(std::uint64_t{0}, count, job); });
}

}  // namespace vedette::lab
