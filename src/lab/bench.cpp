#include "lab/bench.hpp"

#include <ctime>

#include "core/parallel.hpp"

namespace vedette::lab {
namespace {

double thread_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

}  // namespace

BenchResult run_bench(const Scenario& scenario, const Bench& bench) {
    BenchResult result;
    // This holds the marshal to one thread too.
    for_each_in_parallel(1, 1, [&](std::uint64_t /*job*/) {
        const double start = thread_seconds();
        while (result.seconds < bench.seconds) {
            const PlayedOut game =
                scenario.play_out(bench.seed + result.games++, bench.bots, Checks::off, bench.effort);
            result.turns += game.turns;
            result.actions += game.actions;
            result.seconds = thread_seconds() - start;
        }
    });
    return result;
}

}  // namespace vedette::lab
