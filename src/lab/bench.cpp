#include "lab/bench.hpp"

#include <ctime>

namespace vedette::lab {
namespace {

double thread_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
}

}  // namespace

BenchResult run_bench(const Scenario& scenario, const std::string& bot, std::uint64_t seed, double seconds) {
    const PerSide<std::string> bots{{bot, bot}};
    const double start = thread_seconds();
    BenchResult result;
    while (result.seconds < seconds) {
        result.actions += scenario.play_out(seed + result.games++, bots, Checks::off).actions;
        result.seconds = thread_seconds() - start;
    }
    return result;
}

}  // namespace vedette::lab
