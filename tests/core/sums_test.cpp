#include <gmock/gmock.h>

#include "core/distribution.hpp"
#include "core/events.hpp"
#include "core/tally.hpp"
#include "core/words.hpp"

namespace vedette {
namespace {

using testing::ElementsAre;

auto has_chances(const std::vector<double>& chances) {
    return testing::Property(&Distribution::chances, testing::Pointwise(testing::DoubleNear(1e-12), chances));
}

TEST(Distribution, ManyDiceAreBinomial) {
    const Distribution die({2.0 / 3, 1.0 / 3});
    EXPECT_THAT(die.times(0), has_chances({1}));
    EXPECT_THAT(die.times(3), has_chances({8.0 / 27, 12.0 / 27, 6.0 / 27, 1.0 / 27}));
    EXPECT_NEAR(die.times(30).mean(), 10, 1e-9);
}

TEST(Distribution, UnlikeDiceAddUp) {
    EXPECT_THAT(Distribution({0.5, 0.5}).plus(Distribution({0.25, 0, 0.75})),
                has_chances({0.125, 0.125, 0.375, 0.375}));
}

TEST(Distribution, LimitsKeepAllTheChance) {
    const Distribution hits({0.1, 0.2, 0.3, 0.4});
    EXPECT_THAT(hits.less(1), has_chances({0.3, 0.3, 0.4}));
    EXPECT_THAT(hits.less(9), has_chances({1}));
    EXPECT_THAT(hits.at_most(1), has_chances({0.1, 0.9}));
    EXPECT_THAT(hits.at_most(9), has_chances(hits.chances()));
    EXPECT_DOUBLE_EQ(hits.chance_of_at_least(-1), 1);
    EXPECT_DOUBLE_EQ(hits.chance_of_at_least(2), 0.7);
    EXPECT_DOUBLE_EQ(hits.chance_of_at_least(4), 0);
}

TEST(Distribution, EndsAtTheLargestPossibleCount) {
    EXPECT_THAT(Distribution({1, 0}).times(4), has_chances({1}));
}

TEST(Tally, EveryChangeLeavesATermWithItsRule) {
    Tally dice;
    dice.add(4, {"strength"}, "blocks");
    dice.add(0, {"nothing"}, "clear ground");
    dice.at_most(4, {"nothing"}, "a limit not passed");
    dice.at_most(1, {"square"}, "against a square");
    dice.add(-2, {"terrain"}, "town");
    dice.at_least(0, {"minimum"}, "never below none");
    dice.at_least(0, {"nothing"}, "a limit not passed");

    std::vector<std::pair<int, std::string>> terms;
    for (const Term& term : dice.terms()) terms.emplace_back(term.amount, term.rule.id);
    using testing::Pair;
    EXPECT_THAT(terms, ElementsAre(Pair(4, "strength"), Pair(-3, "square"), Pair(-2, "terrain"), Pair(1, "minimum")));
    EXPECT_EQ(dice.total(), 0);
}

TEST(FixedList, RefusesToOverflow) {
    FixedList<int, 2> list;
    list.push_back(1);
    list.push_back(2);
    EXPECT_THROW(list.push_back(3), std::length_error);
    list.pop_back();
    EXPECT_TRUE(list.contains(1));
    EXPECT_FALSE(list.contains(2));
}

TEST(Audience, ASecretAndItsPublicVersionReachEveryViewerOnce) {
    for (const Side side : both_sides) {
        for (const Viewer viewer : all_viewers) {
            const bool privy = viewer == viewer_for(side) || viewer == Viewer::umpire;
            EXPECT_EQ(Audience::only(side).includes(viewer), privy);
            EXPECT_EQ(Audience::all_but(side).includes(viewer), !privy);
        }
    }
}

TEST(Words, IgnoreCaseAndSpacingButKeepOtherAlphabets) {
    EXPECT_THAT(words_of("  Move\tA1  Кутузов\r\n"), ElementsAre("move", "a1", "Кутузов"));
    EXPECT_EQ(number_from("12"), 12);
    for (const char* text : {"", "-1", "+1", "1x", "1.5", "99999999999"}) EXPECT_EQ(number_from(text), std::nullopt);
}

}  // namespace
}  // namespace vedette
