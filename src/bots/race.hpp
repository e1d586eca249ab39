#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace vedette {

/// What came of one candidate in one imagined game.
struct Attempt {
    /// To the side that chooses.
    double worth = 0;
    std::uint64_t work = 0;
};

struct Race {
    /// The favourite first.
    std::vector<double> priors;
    /// How far a prior is likely to be out.
    double doubt = 1;
    double budget = 0;
    bool on_every_core = false;
    /// Tries each of these candidates under the same luck, which must follow from the sample's number alone.
    std::function<std::vector<Attempt>(std::uint64_t sample, std::span<const std::size_t> candidates)> sample;
};

/// The best candidate that the budget can find. Round by round it tries those that are left on fresh samples, weighs
/// the results against the priors and drops the worst, until one is left or clearly leads. The samples in each round
/// follow from the work done so far and never from the clock, so the answer is the same on any number of cores.
std::size_t winner_of(const Race& race);

}  // namespace vedette
