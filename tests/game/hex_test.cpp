// That the conformance suite's play reaches what matters in the hex scenarios.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/read/scenario_file.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/trial.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

/// With seven banners to win, few games outlast the bridge by much: the units left behind all but end them.
TEST(HexPlay, BerezinaGamesGoOnAfterTheBridgeFalls) {
    const TempFolder folder;
    const std::string path = folder.write("long-berezina.toml", "extends = 'berezina'\narmy.russian.banners = 12\n");
    Findings found = run_trial({.scenario = path, .actions = 5000, .only_after = "special.bridge.must-swap"});
    ASSERT_FALSE(found.failure) << *found.failure;
    EXPECT_GT(found.actions_after["special.bridge.demolition"], 50U);
    EXPECT_TRUE(found.actions_after.contains("special.bridge.may-swap"));
    EXPECT_GT(found.seen["moments"], 10);
    EXPECT_GT(found.seen["actions"] / found.seen["games"], 150);
}

/// Every declared attack, since only a few find the defender with First Strike in one game and not in its twin.
TEST(HexPlay, WhoIsAskedAfterAnAttackDoesNotShowFirstStrike) {
    const auto scenario = open_scenario("hex-skirmish");
    Rng rng(1);
    Sightings seen;
    for (std::uint64_t seed = 0; seen["first strike"] < 3; ++seed) {
        ASSERT_LT(seed, 100U);
        const auto game = scenario->start(Key::from_seed(seed), Players::bots_only);
        while (const auto side = game->to_act()) {
            const std::string action = game->suggest("random").action;
            const auto twin = verb_of(action) == "melee" ? game->guess(viewer_for(*side), rng.next()) : nullptr;
            game->act(*side, action);
            if (!twin) continue;
            twin->act(*side, action);
            ASSERT_EQ(twin->to_act(), game->to_act());
            if (game->to_act() == enemy_of(*side) && twin->offered() != game->offered()) ++seen["first strike"];
        }
    }
}

TEST(HexPlay, PassiveArmiesStopAtTheStatedLimit) {
    const auto scenario = open_scenario("berezina");
    const PlayedOut played = scenario->play_out(1, {{"passive", "passive"}}, Checks::on);
    EXPECT_EQ(played.result.outcome, Outcome::unfinished);
    EXPECT_EQ(played.turns, scenario->info().bot_turn_limit);
}

TEST(HexPlay, TheTestScenarioUsesEveryTerrainAndUnitType) {
    const Json file = read_scenario_file(fixture("hex-everything.toml")).tree;
    for (const auto& terrain : file.at("terrain").items()) {
        EXPECT_TRUE(file.at("map").contains(terrain.key())) << terrain.key();
    }
    std::set<std::string> fielded;
    for (const Json& army : file.at("army")) {
        for (const Json& unit : army.at("units")) fielded.insert(unit.is_object() ? unit.at("type") : unit);
    }
    for (const auto& type : file.at("unit-types").items()) EXPECT_TRUE(fielded.contains(type.key())) << type.key();
}

TEST(HexPlay, TheTestScenarioOffersTheWholePreBattleRoll) {
    const auto scenario = open_scenario(fixture("hex-everything.toml"));
    std::set<std::string> verbs;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        for (const auto& action : scenario->start(Key::from_seed(seed), Players::people)->offered()) {
            verbs.insert(verb_of(action));
        }
    }
    EXPECT_THAT(verbs, testing::IsSupersetOf({"reinforce", "raise", "entrench"}));
}

}  // namespace
}  // namespace vedette::test
