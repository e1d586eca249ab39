#include "bots/halving.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "core/rng.hpp"

namespace vedette {
namespace {

/// Candidates of known worth, seen through luck that they share and noise that they do not.
struct Simulation {
    std::vector<double> values;
    double noise = 0;
    std::uint64_t seed = 0;
    std::atomic<std::uint64_t> work = 0;

    Comparison comparison(double budget) {
        const auto spread = [](Rng& rng) { return (static_cast<double>(rng.below(2001)) / 1000) - 1; };
        return {.priors = std::vector(values.size(), 0.0),
                .budget = budget,
                .sample = [this, spread](std::uint64_t sample, std::span<const std::size_t> candidates) {
                    Rng shared(Rng((seed << 32U) + sample).next());
                    const double luck = 100 * spread(shared);
                    const std::uint64_t stream = shared.next();
                    std::vector<Rollout> rollouts;
                    for (const std::size_t candidate : candidates) {
                        Rng own(Rng(stream + candidate).next());
                        rollouts.push_back({values[candidate] + luck + (noise * spread(own)), 10});
                        work += 10;
                    }
                    return rollouts;
                }};
    }
};

int times_found(double budget) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Simulation simulation{.values = {0, -0.2, 0.05, 0.25, -0.5, 0}, .noise = 1, .seed = seed};
        found += best_candidate(simulation.comparison(budget)) == 3 ? 1 : 0;
        EXPECT_LE(simulation.work, budget);
    }
    return found;
}

TEST(Halving, FindsTheBestMoreOftenWithMoreWorkAndKeepsToItsBudget) {
    EXPECT_LT(times_found(500), 75);
    EXPECT_GT(times_found(20000), 92);
}

TEST(Halving, KeepsTheFavouriteIfItCannotAffordToCompare) {
    Simulation simulation{.values = {0, 5}};
    EXPECT_EQ(best_candidate(simulation.comparison(50)), 0U);
    EXPECT_EQ(best_candidate(simulation.comparison(500)), 1U);
}

TEST(Halving, StopsEarlyWhenOneIsClearlyBest) {
    Simulation simulation{.values = {0, 5, 0, 0}, .noise = 0.1};
    EXPECT_EQ(best_candidate(simulation.comparison(10000)), 1U);
    EXPECT_LT(simulation.work, 5000U);
}

TEST(Halving, ATrustedPriorOutweighsNoisyEvidenceButNotClearEvidence) {
    for (const double noise : {20.0, 0.01}) {
        Simulation simulation{.values = {0, 0.5}, .noise = noise};
        Comparison comparison = simulation.comparison(1000);
        comparison.priors = {0, -1};
        comparison.prior_error = 0.1;
        EXPECT_EQ(best_candidate(comparison), noise > 1 ? 0U : 1U);
    }
}

TEST(Halving, DoesTheSameWorkForTheSameAnswerOnEveryCore) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Simulation alone{.values = {0, 0, 0, 0, 0}, .noise = 1, .seed = seed};
        Simulation shared{.values = alone.values, .noise = 1, .seed = seed};
        Comparison spread = shared.comparison(3000);
        spread.on_every_core = true;
        EXPECT_EQ(best_candidate(alone.comparison(3000)), best_candidate(spread));
        EXPECT_EQ(alone.work, shared.work);
    }
}

}  // namespace
}  // namespace vedette
