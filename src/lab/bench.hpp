#pragma once

#include <cstdint>
#include <string>

#include "game/scenario.hpp"

namespace vedette::lab {

struct BenchResult {
    std::uint64_t games = 0;
    std::uint64_t actions = 0;
    double seconds = 0;
};

/// Plays whole games, from seed upwards, until this thread has used that much processor time. Throws BadName.
BenchResult run_bench(const Scenario& scenario, const std::string& bot, std::uint64_t seed, double seconds);

}  // namespace vedette::lab
