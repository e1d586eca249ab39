#include "lab/fit.hpp"

#include <gtest/gtest.h>

#include "core/rng.hpp"

namespace vedette::lab {
namespace {

const std::array<Weight, 3> unfitted{{{"lead", 0}, {"turns left", 0}, {"never seen", 0}}};

/// A lead that gains 0, 1 or 2 in each of six turns, and counts double at the end.
TrainingGame drifting_game(std::uint64_t seed) {
    Rng rng(seed);
    TrainingGame game;
    auto lead = static_cast<float>(rng.below(9)) - 4;
    for (int left = 6; left > 0; --left) {
        game.positions.push_back({lead, static_cast<float>(left), 0});
        lead += static_cast<float>(rng.below(3));
    }
    game.value = 2 * lead;
    return game;
}

TEST(Fit, RecoversKnownWeightsWithAnyMemory) {
    for (const double memory : {0.0, 0.5, 1.0}) {
        const FitResult fit =
            fit_weights({.present = unfitted, .play = drifting_game, .games = 3000, .memory = memory});
        EXPECT_NEAR(fit.weights[0].value, 2, 0.05);
        EXPECT_NEAR(fit.weights[1].value, 2, 0.05);
        EXPECT_EQ(fit.weights[2].value, 0);
        EXPECT_EQ(fit.positions, 18000U);
        // Of a variance of 4 * (20/3 + 4), the turns still to come leave 4 * 3.5 * 2/3 unexplained.
        EXPECT_NEAR(fit.explained, 0.781, 0.02);
        EXPECT_LT(fit.explained_at_present, 0);
    }
}

TEST(Fit, IsTheSameOnAnyNumberOfThreads) {
    const auto weight_on = [](int threads) {
        return fit_weights({.present = unfitted, .play = drifting_game, .games = 700, .threads = threads})
            .weights[0]
            .value;
    };
    EXPECT_EQ(weight_on(1), weight_on(3));
}

TEST(Fit, FailsIfNoGameEnds) {
    EXPECT_THROW(fit_weights({.present = unfitted, .play = [](std::uint64_t) { return TrainingGame{}; }, .games = 3}),
                 std::runtime_error);
}

}  // namespace
}  // namespace vedette::lab
