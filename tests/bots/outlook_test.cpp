#include "bots/outlook.hpp"

#include <gtest/gtest.h>

#include "core/rng.hpp"

namespace vedette {
namespace {

/// Ten turns, each of which gains or loses a point by a coin. A level score is a draw.
std::vector<Rehearsal> coin_games(double head_start) {
    Rng rng(1);
    std::vector<Rehearsal> games(600);
    for (Rehearsal& game : games) {
        game.margin = head_start;
        for (int turn = 1; turn <= 10; ++turn) {
            game.turns.push_back({turn, game.margin, game.margin});
            game.margin += rng.below(2) == 0 ? 1 : -1;
        }
        if (game.margin != 0) game.winner = game.margin > 0 ? Side::first : Side::second;
    }
    return games;
}

TEST(Outlook, LearnsTheOddsOfAGameOfCoins) {
    const Outlook outlook(coin_games(0));
    // By the binomial distribution.
    EXPECT_NEAR(outlook.chances({1, 0, 0})[Side::first], 0.377, 0.05);
    EXPECT_NEAR(outlook.chances({1, 0, 0})[Side::second], 0.377, 0.05);
    EXPECT_NEAR(outlook.chances({5, 2, 2})[Side::first], 0.656, 0.07);
    EXPECT_NEAR(outlook.chances({5, 2, 2})[Side::second], 0.109, 0.07);
    EXPECT_GT(outlook.chances({10, 3, 3})[Side::first], 0.88);
}

TEST(Outlook, StillTellsBetterFromWorseWhereOneSideAlwaysWins) {
    const Outlook outlook(coin_games(20));
    const double usual = outlook.chances({5, 20, 20})[Side::first];
    EXPECT_GT(usual, 0.95);
    EXPECT_LT(outlook.chances({5, 16, 16})[Side::first], usual - 0.002);
}

}  // namespace
}  // namespace vedette
