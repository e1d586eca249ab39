#include "lab/statistics.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "core/rng.hpp"
#include "lab/sentences.hpp"

namespace vedette::lab {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The share of 4,000 experiments whose interval holds the truth. Its own standard error is 0.0035.
double coverage(double truth, const std::function<Estimate(Rng&)>& experiment) {
    constexpr int experiments = 4000;
    Rng rng(1);
    int held = 0;
    for (int i = 0; i < experiments; ++i) {
        const Estimate estimate = experiment(rng);
        held += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    }
    return static_cast<double>(held) / experiments;
}

auto about_95() {
    return testing::AllOf(testing::Gt(0.93), testing::Lt(0.98));
}

TEST(PairedChange, MatchesThePublishedExample) {
    // Fagerland, Lydersen and Laake (2014): of 21 pairs, 1 changed one way and 7 the other.
    const Estimate change = paired_change(1, 7, 21);
    EXPECT_NEAR(change.value, -0.286, 0.0005);
    EXPECT_NEAR(change.low, -0.508, 0.0005);
    EXPECT_NEAR(change.high, -0.013, 0.0005);
}

TEST(PairedChange, StaysInBoundsAndClaimsNothingFromNoChange) {
    EXPECT_EQ(paired_change(3, 0, 3).high, 1);
    EXPECT_EQ(paired_change(0, 3, 3).low, -1);
    EXPECT_LT(paired_change(0, 0, 1000).low, 0);
    EXPECT_GT(paired_change(0, 0, 1000).high, 0);
    EXPECT_LT(paired_change(2, 0, 2).low, 0);
}

TEST(Moments, MatchStudentsSleepData) {
    Moments extra;
    EXPECT_TRUE(std::isnan(extra.mean().low));
    for (const double hours : {1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4}) extra.add(hours);
    EXPECT_NEAR(extra.mean().value, 1.58, 1e-9);
    EXPECT_NEAR(extra.mean().low, 0.7001142, 1e-6);
    EXPECT_NEAR(extra.mean().high, 2.4598858, 1e-6);
}

TEST(Coverage, OfAWinRate) {
    for (const auto& [in_100, games] : {std::pair(50U, 40), std::pair(15U, 100), std::pair(3U, 300)}) {
        const auto experiment = [in_100 = in_100, games = games](Rng& rng) {
            int wins = 0;
            for (int game = 0; game < games; ++game) wins += rng.below(100) < in_100 ? 1 : 0;
            return share(wins, games);
        };
        EXPECT_THAT(coverage(in_100 / 100.0, experiment), about_95()) << in_100;
    }
}

TEST(Coverage, OfAPairedChange) {
    for (const auto [up, down, games] : {std::array{20, 20, 50}, std::array{25, 5, 100}, std::array{3, 1, 300}}) {
        const auto experiment = [up = up, down = down, games = games](Rng& rng) {
            std::array<int, 2> changed{};
            for (int game = 0; game < games; ++game) {
                const auto roll = static_cast<int>(rng.below(100));
                if (roll < up + down) ++changed.at(roll < up ? 0 : 1);
            }
            return paired_change(changed[0], changed[1], games);
        };
        EXPECT_THAT(coverage((up - down) / 100.0, experiment), about_95()) << up;
    }
}

TEST(Coverage, OfAMeanMarginWithSuddenDeaths) {
    const auto experiment = [](Rng& rng) {
        Moments margins;
        for (int game = 0; game < 60; ++game)
            margins.add(rng.below(10) == 0 ? -7 : static_cast<double>(rng.below(7)) - 2);
        return margins.mean();
    };
    EXPECT_THAT(coverage(0.2, experiment), about_95());
}

const PerSide<std::string> red_and_blue{{"red", "blue"}};

TEST(Sentences, ASideIsFavouredOnlyIfItsShareOfDecidedGamesIsClear) {
    RunTotals run{.wins = {40, 58}, .draws = 102, .margin = {.count = 200}};
    EXPECT_THAT(run_sentence(red_and_blue, run), StartsWith("Neither side is clearly favoured"));
    run.wins = {38, 60};
    EXPECT_EQ(run_sentence(red_and_blue, run),
              "The Blue side is favoured: it won 61.2% (51.3% to 70.3%) of the 98 decided games, out of 200 played.");
    run.wins = {};
    EXPECT_EQ(run_sentence(red_and_blue, run), "Neither side won a game.");
}

TEST(Sentences, AChangeIsClaimedOnlyIfItsIntervalLeavesOutZero) {
    Contrast contrast{.gained = {12, 0}, .forfeited = {7, 0}, .margin = {100, 5, 400}, .differed = 90};
    EXPECT_THAT(contrast_sentence(red_and_blue, contrast), StartsWith("No clear difference"));
    EXPECT_THAT(contrast_sentence(red_and_blue, contrast), testing::Not(HasSubstr("margin")));
    contrast.margin.sum = -80;
    EXPECT_THAT(contrast_sentence(red_and_blue, contrast), HasSubstr("by 0.80 towards the Blue side"));
    contrast.forfeited = {30, 0};
    EXPECT_THAT(contrast_sentence(red_and_blue, contrast), StartsWith("The Red side wins 18.0 fewer games in 100"));
}

}  // namespace
}  // namespace vedette::lab
