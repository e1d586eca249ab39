#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace vedette {

/// What came of one candidate in one sample.
struct Rollout {
    /// To the side that chooses.
    double value = 0;
    /// The actions that were simulated.
    std::uint64_t work = 0;
};

struct Comparison {
    /// The script's choice first.
    std::vector<double> priors;
    /// How far a prior is likely to be out.
    double prior_error = 1;
    double budget = 0;
    bool on_every_core = false;
    /// Tries each of these candidates under the same luck, which must follow from the sample's number alone.
    std::function<std::vector<Rollout>(std::uint64_t sample, std::span<const std::size_t> candidates)> sample;
};

/// The best candidate that the budget can find, by successive halving. Each round tries those that are left on fresh
/// samples, weighs the results against the priors and drops the worst, until one is left or clearly leads. A round's
/// size follows from the work done so far and never from the clock, so the answer is the same on any number of cores.
std::size_t best_candidate(const Comparison& comparison);

}  // namespace vedette
