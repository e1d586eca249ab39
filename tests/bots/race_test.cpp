#include "bots/race.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "core/rng.hpp"

namespace vedette {
namespace {

/// Candidates of known worth, seen through luck that they share and noise that they do not.
struct Course {
    std::vector<double> worths;
    double noise = 0;
    std::uint64_t seed = 0;
    std::atomic<std::uint64_t> work = 0;

    Race race(double budget) {
        const auto spread = [](Rng& rng) { return (static_cast<double>(rng.below(2001)) / 1000) - 1; };
        return {.priors = std::vector(worths.size(), 0.0),
                .budget = budget,
                .sample = [this, spread](std::uint64_t sample, std::span<const std::size_t> candidates) {
                    Rng shared(Rng((seed << 32U) + sample).next());
                    const double luck = 100 * spread(shared);
                    const std::uint64_t stream = shared.next();
                    std::vector<Attempt> attempts;
                    for (const std::size_t candidate : candidates) {
                        Rng own(Rng(stream + candidate).next());
                        attempts.push_back({worths[candidate] + luck + (noise * spread(own)), 10});
                        work += 10;
                    }
                    return attempts;
                }};
    }
};

int times_found(double budget) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Course course{.worths = {0, -0.2, 0.05, 0.25, -0.5, 0}, .noise = 1, .seed = seed};
        found += winner_of(course.race(budget)) == 3 ? 1 : 0;
        EXPECT_LE(course.work, budget);
    }
    return found;
}

TEST(Race, FindsTheBestMoreOftenWithMoreWorkAndKeepsToItsBudget) {
    EXPECT_LT(times_found(500), 75);
    EXPECT_GT(times_found(20000), 92);
}

TEST(Race, KeepsTheFavouriteIfItCannotAffordToCompare) {
    Course course{.worths = {0, 5}};
    EXPECT_EQ(winner_of(course.race(50)), 0U);
    EXPECT_EQ(winner_of(course.race(500)), 1U);
}

TEST(Race, StopsEarlyWhenOneIsClearlyBest) {
    Course course{.worths = {0, 5, 0, 0}, .noise = 0.1};
    EXPECT_EQ(winner_of(course.race(10000)), 1U);
    EXPECT_LT(course.work, 5000U);
}

TEST(Race, ATrustedPriorOutweighsNoisyEvidenceButNotClearEvidence) {
    for (const double noise : {20.0, 0.01}) {
        Course course{.worths = {0, 0.5}, .noise = noise};
        Race race = course.race(1000);
        race.priors = {0, -1};
        race.doubt = 0.1;
        EXPECT_EQ(winner_of(race), noise > 1 ? 0U : 1U);
    }
}

TEST(Race, DoesTheSameWorkForTheSameAnswerOnEveryCore) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Course alone{.worths = {0, 0, 0, 0, 0}, .noise = 1, .seed = seed};
        Course shared{.worths = alone.worths, .noise = 1, .seed = seed};
        Race spread = shared.race(3000);
        spread.on_every_core = true;
        EXPECT_EQ(winner_of(alone.race(3000)), winner_of(spread));
        EXPECT_EQ(alone.work, shared.work);
    }
}

}  // namespace
}  // namespace vedette
