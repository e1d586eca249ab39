#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// Plays the action with many keys. Each shown chance must lie within four standard errors of its frequency.
void expect_true_odds(const Trial& game, const std::string& action) {
    constexpr int throws = 4000;
    const ShownOdds shown = game.shown_odds(action);
    std::vector<int> hits(shown.hits.size());
    int flagged = 0;
    for (int seed = 0; seed < throws; ++seed) {
        const Roll roll = game.roll(action, seed);
        ASSERT_EQ(roll.dice, shown.dice);
        ++hits.at(roll.hits);
        flagged += roll.flags > 0 ? 1 : 0;
    }
    const auto expect_near = [&](int count, double chance) {
        EXPECT_NEAR(count, throws * chance, 1 + (4 * std::sqrt(throws * chance * (1 - chance)))) << game.board();
    };
    for (std::size_t count = 0; count < hits.size(); ++count) expect_near(hits[count], shown.hits[count]);
    expect_near(flagged, shown.flag);
}

TEST(ShownOdds, MatchTheFrequenciesOfTheRealRoll) {
    expect_true_odds(ordered("fLT4 e5, rLN g5, forest g5").act("done; done"), "fire e5 g5");
    expect_true_odds(ordered("fLT4 e5, rCU g5").act("done; done"), "fire e5 g5");
    expect_true_odds(ordered("rMI4 g4, fLN g5").act("done; done"), "melee g4 g5");
    expect_true_odds(ordered("fLC4 g5, r* g4").act("done; done"), "melee g5 g4");
    expect_true_odds(melee("fLN4 g5, rLC g4"), "retire");
    expect_true_odds(ordered("fLNCR4 g5, rLN g4, fFA e4").act("order e4; melee g5 g4"), "support e4");
}

TEST(ShownOdds, FollowFromTheFacesOfTheDie) {
    EXPECT_DOUBLE_EQ(ordered("fLN1 e5, rLN g5").shown_odds("fire e5 g5").hits.at(1), 1.0 / 3);
    EXPECT_DOUBLE_EQ(ordered("fLN1 e5, rFA g5").shown_odds("fire e5 g5").hits.at(1), 1.0 / 6);
    EXPECT_DOUBLE_EQ(ordered("fLT1 g5, rLN g4").shown_odds("melee g5 g4").hits.at(1), 1.0 / 2);
    EXPECT_DOUBLE_EQ(ordered("fLT1 g5, rLC g4").shown_odds("melee g5 g4").hits.at(1), 1.0 / 3);
}

}  // namespace
}  // namespace vedette::hex::cases
