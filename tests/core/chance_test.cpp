#include "core/chance.hpp"

#include <gmock/gmock.h>

#include <boost/algorithm/hex.hpp>
#include <set>

namespace vedette {
namespace {

using testing::ElementsAre;

constexpr RuleId some_rule{"test.roll"};

std::vector<int> rolls(Chance& chance, int count, int faces = 6) {
    std::vector<int> dice(count);
    for (int& die : dice) die = chance.roll(faces, Side::first, some_rule);
    return dice;
}

/// Pearson's statistic against equal chances.
double chi_squared(const std::vector<int>& counts, int trials) {
    const double expected = static_cast<double>(trials) / static_cast<double>(counts.size());
    double sum = 0;
    for (const int count : counts) sum += (count - expected) * (count - expected) / expected;
    return sum;
}

TEST(Chance, RollsAreTheChaCha20Keystream) {
    // The all-zero key's stream begins 76 b8 e0 ad a0 f1, and its second block 9f 07.
    constexpr int faces = 1 << 16;
    Chance chance(Key{});
    const auto dice = rolls(chance, 17, faces);
    EXPECT_EQ(dice[0] - 1, 0xb876);
    EXPECT_EQ(dice[1] - 1, 0xf1a0);
    EXPECT_EQ(dice[16] - 1, 0x079f);
}

// Saves depend on these. The values come from Python's BLAKE2b and OpenSSL's ChaCha20.
TEST(Chance, ASeedGivesTheSameGameForEver) {
    const Key key = Key::from_seed(7);
    EXPECT_EQ(boost::algorithm::hex_lower(std::string(key.bytes.begin(), key.bytes.end())),
              "acf9bb149d15061f83c799e679c7917955226ca0ac44ae05155e4a89c67b399d");
    Chance chance(key);
    EXPECT_THAT(rolls(chance, 10), ElementsAre(2, 5, 1, 6, 5, 6, 5, 5, 5, 4));
    EXPECT_THAT((std::array{chance.draw(70), chance.draw(70), chance.draw(70)}), ElementsAre(34, 10, 2));
}

TEST(Chance, RandomKeysDiffer) {
    EXPECT_NE(Key::random().bytes, Key::random().bytes);
}

TEST(Chance, PairsOfRollsAreUniformAndSayNothingOfTheDraws) {
    constexpr int trials = 36'000;
    constexpr double one_in_a_thousand = 66.6;  // for 35 degrees of freedom
    Chance chance(Key::from_seed(1));
    std::vector<int> successive(36);
    std::vector<int> across(36);
    for (int i = 0; i < trials; ++i) {
        const auto dice = rolls(chance, 2);
        ++successive.at((6 * (dice[0] - 1)) + dice[1] - 1);
        ++across.at((6 * (dice[0] - 1)) + chance.draw(6));
        chance.draw(6);
    }
    EXPECT_LT(chi_squared(successive, trials), one_in_a_thousand);
    EXPECT_LT(chi_squared(across, trials), one_in_a_thousand);
}

TEST(Chance, ARangeThatDoesNotDivideTheWordIsNotBiased) {
    // A plain remainder would land in the lower two thirds three times in four.
    constexpr int range = 3 << 29;
    Chance chance(Key::from_seed(2));
    int low = 0;
    for (int i = 0; i < 9000; ++i) low += chance.draw(range) < (2 << 29) ? 1 : 0;
    EXPECT_NEAR(low, 6000, 180);
}

TEST(Chance, DrawsDoNotMoveTheDice) {
    Chance plain(Key::from_seed(3));
    Chance drawing(Key::from_seed(3));
    for (int i = 0; i < 40; ++i) {
        drawing.draw(70);
        EXPECT_EQ(rolls(drawing, 1), rolls(plain, 1));
    }
}

TEST(Chance, TakesUpFromItsCountersAtAnyPoint) {
    const Key key = Key::from_seed(4);
    Chance chance(key);
    for (int i = 0; i < 40; ++i) {
        Chance reloaded(key, chance.counters());
        EXPECT_EQ(rolls(reloaded, 1, 1000), rolls(chance, 1, 1000));
        EXPECT_EQ(reloaded.draw(1000), chance.draw(1000));
    }
}

TEST(Chance, SuppliedDiceAreUsedRecordedAndAskedForWhenShort) {
    const std::array dice{6, 1};
    std::vector<int> recorded;
    Chance chance(Key{});
    chance.supply(dice);
    chance.record_into(&recorded);
    EXPECT_THAT(rolls(chance, 2), ElementsAre(6, 1));
    EXPECT_EQ(chance.draw(70), Chance(Key{}).draw(70));
    EXPECT_THAT(recorded, ElementsAre(6, 1));
    EXPECT_EQ(chance.counters().rolls, 2U);
    EXPECT_THAT([&] { chance.roll(6, Side::second, some_rule); },
                testing::Throws<RollNeeded>(testing::AllOf(testing::Field(&RollNeeded::roller, Side::second),
                                                           testing::Field(&RollNeeded::rule, some_rule))));
}

TEST(Chance, RefusesWhatCannotBeRolledOrDrawn) {
    for (const int face : {0, 7}) {
        Chance chance(Key{});
        chance.supply({&face, 1});
        EXPECT_THROW(rolls(chance, 1), std::out_of_range);
        EXPECT_EQ(chance.supplied_left(), 1U);
    }
    EXPECT_THROW(Chance(Key{}).draw(0), std::out_of_range);
}

TEST(BotSeeds, DifferByGameSideAndDecision) {
    std::set<std::uint64_t> firsts;
    for (std::uint64_t game = 0; game < 10; ++game) {
        const BotSeeds seeds(Key::from_seed(game));
        for (std::uint64_t decision = 0; decision < 50; ++decision) {
            for (const Side side : both_sides) firsts.insert(seeds.for_decision(side, decision).next());
        }
    }
    EXPECT_EQ(firsts.size(), 1000U);
}

TEST(Rng, IsSplitMix64AndUniform) {
    Rng rng(0);
    EXPECT_EQ(rng.next(), 0xe220a8397b1dcdafU);
    std::vector<int> counts(7);
    for (int i = 0; i < 7000; ++i) ++counts.at(rng.below(7));
    EXPECT_LT(chi_squared(counts, 7000), 22.5);  // one in a thousand, for 6 degrees of freedom
}

}  // namespace
}  // namespace vedette
