#pragma once

#include <cstdint>
#include <string>

#include "game/scenario.hpp"

namespace vedette::lab {

struct Bench {
    PerSide<std::string> bots;
    std::uint64_t seed = 0;
    double seconds = 0;
    double effort = 1;
};

struct BenchResult {
    std::uint64_t games = 0;
    std::uint64_t turns = 0;
    std::uint64_t actions = 0;
    double seconds = 0;
};

/// Plays whole games, from seed upwards, on one thread until it has used that much processor time. Throws BadName.
BenchResult run_bench(const Scenario& scenario, const Bench& bench);

}  // namespace vedette::lab
