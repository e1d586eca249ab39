#include <gtest/gtest.h>

#include <set>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "lab/bench.hpp"
#include "lab/match.hpp"
#include "lab/soak.hpp"
#include "support/toy_game.hpp"

namespace vedette::lab {
namespace {

PlayedOut ending_with_margin(double margin) {
    if (margin == 0) return {.result = {.outcome = Outcome::draw}};
    return {.result = {.outcome = Outcome::win, .winner = margin > 0 ? Side::first : Side::second, .margin = margin}};
}

TEST(Share, IsWilsonsInterval) {
    // The ends are the roots of (p - 0.81)² = z² p (1 - p) / 100.
    const Estimate estimate = share(81, 100);
    EXPECT_DOUBLE_EQ(estimate.value, 0.81);
    EXPECT_NEAR(estimate.low, 0.7222, 1e-4);
    EXPECT_NEAR(estimate.high, 0.8749, 1e-4);
}

TEST(Share, LeavesRoomForDoubtAtTheEnds) {
    EXPECT_EQ(share(0, 20).low, 0);
    EXPECT_NEAR(share(0, 20).high, 0.1611, 1e-4);
    EXPECT_NEAR(share(20, 20).low, 0.8389, 1e-4);
    EXPECT_EQ(share(20, 20).high, 1);
}

TEST(MatchOfBots, PairsFindTheBetterBotInALopsidedScenario) {
    test::ToyScenario scenario;
    scenario.outcome = [](std::uint64_t, const auto& bots) {
        return ending_with_margin(bots[Side::first] == "good" ? 5 : 2);
    };
    const MatchResult good = play_match(scenario, {.bot = "good", .opponent = "bad", .pairs = 10});
    EXPECT_EQ(good.games, 20U);
    EXPECT_EQ(good.score, 0.5);
    EXPECT_EQ(good.wins_as[Side::first], 10U);
    EXPECT_EQ(good.wins_as[Side::second], 0U);
    EXPECT_EQ(good.pair_score.value, 1);
    EXPECT_EQ(play_match(scenario, {.bot = "bad", .opponent = "good", .pairs = 10}).pair_score.value, 0);
}

TEST(MatchOfBots, UsesEachSeedTwiceAndCountsTiesHalf) {
    test::ToyScenario scenario;
    std::multiset<std::uint64_t> seeds;
    scenario.outcome = [&](std::uint64_t seed, const auto&) {
        seeds.insert(seed);
        return seed == 7 ? PlayedOut{} : ending_with_margin(0);
    };
    const MatchResult result = play_match(scenario, {.pairs = 3, .seed = 7, .threads = 1});
    EXPECT_EQ(seeds, (std::multiset<std::uint64_t>{7, 7, 8, 8, 9, 9}));
    EXPECT_EQ(result.unfinished, 2U);
    EXPECT_EQ(result.draws, 4U);
    EXPECT_EQ(result.score, 0.5);
    EXPECT_EQ(result.pair_score.value, 0.5);
}

TEST(MatchOfBots, PassesOnAFailureFromAnyThread) {
    EXPECT_THROW(play_match(*open_scenario("hex-skirmish"), {.bot = "x", .opponent = "y", .pairs = 9, .threads = 3}),
                 BadName);
}

TEST(Bench, CountsWholeGamesFromTheSeed) {
    test::ToyScenario scenario;
    scenario.outcome = [](std::uint64_t seed, const auto&) { return PlayedOut{.actions = seed}; };
    const BenchResult result = run_bench(scenario, {.bots = {{"toy", "toy"}}, .seed = 1, .seconds = 0.01});
    EXPECT_GE(result.seconds, 0.01);
    EXPECT_EQ(result.actions, result.games * (result.games + 1) / 2);
}

TEST(SoakOfGames, CountsFailuresAndReplaysTheFirstToItsBrink) {
    auto scenario = std::make_shared<test::ToyScenario>();
    scenario->outcome = [](std::uint64_t seed, const auto&) {
        if (seed % 10 == 3) throw std::logic_error("broken");
        return ending_with_margin(1);
    };
    scenario->think = [](std::size_t taken) { return taken == 4 ? "break" : "pass"; };
    const Soak soak{.open = [&](const Options&) { return scenario; }, .games = 50, .seed = 10, .threads = 3};

    const SoakResult result = run_soak(soak);
    EXPECT_EQ(result.failures, 5U);
    EXPECT_EQ(result.wins[Side::first], 45U);
    ASSERT_TRUE(result.first_failure);
    EXPECT_EQ(result.first_failure->seed, 13U);

    const LastSound last_sound = replay_to_last_sound(soak, *result.first_failure);
    EXPECT_EQ(last_sound.action, "break");
    EXPECT_EQ(last_sound.game->records(), 4U);
}

TEST(SoakOfGames, DrawsOnlyTheOptionsThatAreNotGiven) {
    auto scenario = std::make_shared<test::ToyScenario>();
    scenario->outcome = [](std::uint64_t, const auto&) { return PlayedOut{}; };
    const auto colours_used = [&](const Options& given) {
        std::set<std::string> colours;
        const auto open = [&](const Options& options) {
            if (options.contains("colour")) colours.insert(options.at("colour"));
            return scenario;
        };
        run_soak({.open = open, .options = given, .random_options = true, .games = 40, .threads = 1});
        return colours;
    };
    EXPECT_EQ(colours_used({}), (std::set<std::string>{"a", "b", "c"}));
    EXPECT_EQ(colours_used({{"colour", "b"}}), std::set<std::string>{"b"});
}

}  // namespace
}  // namespace vedette::lab
