#include "lab/threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace vedette::lab {

void for_each_in_parallel(std::uint64_t count, int threads, const std::function<void(std::uint64_t)>& job) {
    if (threads == 0) threads = tbb::info::default_concurrency();
    // An arena alone never gets more threads than there are cores.
    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute([&] { tbb::parallel_for(std::uint64_t{0}, count, job); });
}

}  // namespace vedette::lab
