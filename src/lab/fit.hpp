#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "bots/features.hpp"

namespace vedette::lab {

struct Fit {
    /// The weights in use, to be compared with the new ones.
    std::span<const Weight> present;
    /// Called from several threads, with each number from 0 to games - 1.
    std::function<TrainingGame(std::uint64_t)> play;
    std::uint64_t games = 0;
    int threads = 0;
    /// The lambda of temporal-difference learning: 1 fits each position to its game's result, which is unbiased but
    /// noisy, and 0 to the forecast for the next position.
    double memory = 1;
};

struct FitResult {
    std::vector<Weight> weights;
    std::uint64_t positions = 0;
    /// The share of the variance of results that each set of weights explains, in these same games.
    double explained = 0;
    double explained_at_present = 0;
};

/// Least-squares temporal-difference learning. The result is the same on any number of threads.
/// Throws std::runtime_error if the games hold no position.
FitResult fit_weights(const Fit& fit);

}  // namespace vedette::lab
