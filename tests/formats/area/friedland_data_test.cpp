#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "formats/area/loading.hpp"
#include "support/handicap.hpp"

namespace vedette::area::file_test {
namespace {

constexpr Side french = Side::first;
constexpr Side russian = Side::second;

std::map<std::string, std::string> extra_steps(const Scenario& scenario) {
    std::map<std::string, std::string> steps;
    for (const Piece id : scenario.combat_units - scenario.markers) {
        const Step& last = scenario.pieces[id].track.back();
        if (last.extra) steps[scenario.pieces[id].name] = fmt::format("{}-{}", last.sp, last.morale);
    }
    return steps;
}

TEST(FriedlandData, EveryScenarioHasItsCreditsAndHelpForEachOption) {
    for (const char* id : {"friedland-1", "friedland-2", "friedland-3", "friedland-4", "friedland-5"}) {
        const ScenarioInfo info = test::load_once(Format::read_scenario, {id})->info;
        EXPECT_GT(info.bot_turn_limit, load(id).turns) << id;
        EXPECT_THAT(info.credits, testing::AllOf(testing::HasSubstr("Unofficial"), testing::HasSubstr("John Mundie")));
        for (const OptionInfo& option : info.options) EXPECT_NE(option.help, "") << option.name;
    }
}

TEST(FriedlandData, TheFormulaGivesTheRefitsTableOfFinalSteps) {
    std::map<std::string, std::string> table{{"dupont", "4-2"},   {"lapisse", "4-2"},   {"villatte", "3-2"},
                                             {"marchand", "3-2"}, {"bisson", "3-2"},    {"oudinot", "3-2"},
                                             {"titov", "2-2"},    {"dokhturov", "2-2"}, {"olsufiev", "2-2"}};
    EXPECT_EQ(extra_steps(load("friedland-4", {{"russian-force", "a"}})), table);
    EXPECT_EQ(extra_steps(load("friedland-4", {{"russian-force", "b"}})), table);
    table["dokhturov"] = "3-2";
    table["essen"] = "2-2";
    EXPECT_EQ(extra_steps(load("friedland-4", {{"russian-force", "c"}})), table);
    table.erase("oudinot");
    EXPECT_EQ(extra_steps(load("friedland-5", {{"russian-force", "c"}})), table);
}

TEST(FriedlandData, ScenarioFourStartsWithTheFullGuardAndAHandicap) {
    const Scenario usual = load("friedland-4");
    EXPECT_EQ(entry(usual.pieces, "mallutin").track.front().sp, 14);
    EXPECT_EQ(test::handicap_of(usual), -9);
    EXPECT_EQ(entry(load("friedland-5").pieces, "mallutin").track.front().sp, 8);
}

TEST(FriedlandData, AVariantsHandicapAddsToTheCalibration) {
    const auto variant = test::load(Format::read_scenario, test::Source{"friedland-3", {}, {"victory.handicap = 2"}});
    EXPECT_EQ(test::handicap_of(variant->scenario), test::handicap_of(load("friedland-3")) + 2);
}

TEST(FriedlandData, OnlyTheFullGuardMayJoinAWingAndOnlyByOption) {
    const auto wings = [](const char* force, const char* transfer) {
        const Scenario scenario = load("friedland-4", {{"russian-force", force}, {"guard-transfer", transfer}});
        return names(scenario.formations, entry(scenario.divisions, "1st-division").may_join);
    };
    EXPECT_EQ(wings("b", "on"), "left-wing right-wing");
    EXPECT_EQ(wings("c", "on"), "left-wing right-wing");
    EXPECT_EQ(wings("b", "off"), "");
    EXPECT_EQ(wings("a", "on"), "");
}

TEST(FriedlandData, TheMapHasWhatTheRefitSaysOfIt) {
    const Map map = load("friedland-3").map;
    const auto those = [&](bool Ground::* flag) {
        return names(map.areas, map.areas.ids().where([&](Area id) { return map.areas[id].*flag; }));
    };
    EXPECT_EQ(map.areas.ids().size(), 141);
    EXPECT_EQ(
        those(&Ground::rise),
        "003 004 005 006 007 008 009 010 019 020 021 022 023 025 033 034 035 036 043 050 051 052 055 079 128 135");
    EXPECT_EQ(those(&Ground::exposed), "101 102 103 109 112 120");
    EXPECT_EQ(way(map, "102", "119").slope, Slope::up);
    EXPECT_EQ(way(map, "119", "102").slope, Slope::down);
    EXPECT_EQ(map.stacking[entry(map.areas, "076").stacking].most_long, 1);
}

TEST(FriedlandData, TheAlleDividesTheMapAndIsCrossedInTheTownAndAtTheFord) {
    const Map map = load("friedland-3").map;
    EXPECT_EQ(entry(map.areas, "100").bank.size(), 100);
    EXPECT_EQ(entry(map.areas, "101").bank.size(), 40);
    EXPECT_EQ(names(map.crossings, way(map, "100", "102").crossings), "town-bridge");
    EXPECT_EQ(way(map, "103", "100").crossings.size(), 2);
    EXPECT_EQ(names(map.areas, map.areas[map.ford.area].neighbours), "096 111");
    EXPECT_TRUE(way(map, "096", "111").front.has(map.ford.area));
    EXPECT_TRUE(way(map, "111", "096").front.has(map.ford.area));
    EXPECT_EQ(load("friedland-1").map.crossings.ids().size(), 1);
}

TEST(FriedlandData, TheKnollHasThreeReadings) {
    const auto climb = [](const char* knoll, const char* from) {
        const Link link = way(load("friedland-3", {{"knoll", knoll}}).map, from, "055");
        return link.slope == Slope::level ? "level" : link.slope_hinders_movement ? "steep" : "combat only";
    };
    EXPECT_STREQ(climb("combat-only", "082"), "combat only");
    EXPECT_STREQ(climb("ignored", "065"), "level");
    EXPECT_STREQ(climb("no-east-slope", "082"), "level");
    EXPECT_STREQ(climb("no-east-slope", "065"), "steep");
}

TEST(FriedlandData, TheErrataOfTheOrderOfBattleAreFollowed) {
    const Scenario scenario = load("friedland-3");
    const auto& pieces = scenario.pieces;
    for (const Piece gun : scenario.of_kind[Kind::artillery] & scenario.pieces_of[russian]) {
        EXPECT_TRUE(scenario.of_kind[Kind::infantry].any([&](Piece id) {
            return pieces[id].division == pieces[gun].division;
        })) << pieces[gun].name;
    }
    const Pieces uvarovs = scenario.combat_units.where(
        [&](Piece id) { return scenario.formations[pieces[id].formation].name == "cavalry-of-the-right"; });
    EXPECT_EQ(uvarovs.size(), 8);
    EXPECT_EQ(names(pieces, uvarovs.where([&](Piece id) { return scenario.map.areas[pieces[id].area].name == "086"; })),
              "uvarov-1 uvarov-2 uvarov-3 uvarov-4 uvarov-5");
    EXPECT_EQ(entry(pieces, "victor").commander, "General Victor");
}

TEST(FriedlandData, WhatAScenarioDoesNotPlaceIsLeftOut) {
    const Scenario clash = load("friedland-1");
    EXPECT_EQ(names(clash.pieces, clash.pieces_of[french]), "hussars saxon-heavy saxon-light");
    EXPECT_EQ(names(clash.formations, clash.formations.ids()),
              "french-staff reserve-corps army-reserve russian-cavalry-reserve russian-staff");
    EXPECT_EQ(clash.divisions.ids().size(), 5);
    EXPECT_EQ(entry(clash.formations, "reserve-corps").leader, Piece::none);
    EXPECT_EQ(clash.armies[french].commands.at(0).commander, Piece::none);
}

TEST(FriedlandData, TheWholeDayHasTheEveningsArmiesWithTheGrenadiersInBrigades) {
    const Scenario day = load("friedland-5");
    const Scenario evening = load("friedland-3");
    const auto only_in = [](const Scenario& one, const Scenario& other) {
        return names(one.pieces, (one.pieces.ids() - one.markers).where([&](Piece id) {
            return other.pieces.named(one.pieces[id].name) == Piece::none;
        }));
    };
    EXPECT_EQ(only_in(day, evening), "albert coehorn conroux ruffin");
    EXPECT_EQ(only_in(evening, day), "oudinot");
}

TEST(FriedlandData, ReinforcementsAndCommandersComeByTheClock) {
    const Scenario day = load("friedland-5");
    const auto hour = [&](const char* name) { return day.hour_of(entry(day.pieces, name).arrives); };
    EXPECT_EQ(hour("polish-foot"), 7);
    EXPECT_EQ(hour("dombrowski"), 10);
    const auto& commands = day.armies[french].commands;
    ASSERT_EQ(commands.size(), 2U);
    EXPECT_EQ(commands[0].commander, entry(day.formations, "reserve-corps").leader);
    EXPECT_EQ(commands[0].table.at(4)[0].scope, Scope::division);
    EXPECT_EQ(day.pieces[commands[1].commander].name, "napoleon");
    EXPECT_EQ(day.hour_of(commands[1].from_turn), 12);
    EXPECT_EQ(day.formations[entry(day.pieces, "colbert").interim].name, "cavalry-reserve");
}

TEST(FriedlandData, TheHeldReserveFollowsItsOption) {
    const auto held = [](const char* who) {
        const Scenario scenario = load("friedland-3", {{"held-back", who}});
        return names(scenario.pieces, (scenario.of_kind[Kind::infantry] - scenario.markers).where([&](Piece id) {
            return scenario.pieces[id].is(Trait::held);
        }));
    };
    EXPECT_EQ(held("14th-division"), "olsufiev");
    EXPECT_EQ(held("army-reserve"), "guard-jager mallutin olsufiev");
}

TEST(FriedlandData, VictoryLevelsRunFromTheHighestDown) {
    const Scenario scenario = load("friedland-2");
    const auto& levels = scenario.victory.levels;
    ASSERT_EQ(levels.size(), 3U);
    EXPECT_EQ(std::tuple(levels[0].winner, levels[0].from, levels[0].above), std::tuple(french, 0, false));
    EXPECT_EQ(std::tuple(levels[1].winner, levels[1].from, levels[1].above), std::tuple(std::nullopt, -3, true));
    EXPECT_EQ(levels[2].winner, russian);
}

}  // namespace
}  // namespace vedette::area::file_test
