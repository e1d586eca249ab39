#include <gmock/gmock.h>

#include <map>

#include "formats/area/loading.hpp"

namespace vedette::area::file_test {
namespace {

/// Infantry and cavalry SP. The guns' are calibrated.
using Arms = std::array<int, 2>;

std::map<std::string, Arms> strengths(const Scenario& scenario) {
    std::map<std::string, Arms> totals;
    for (const Piece id : scenario.combat_units - scenario.markers - scenario.of_kind[Kind::artillery]) {
        const PieceSetUp& piece = scenario.pieces[id];
        totals[scenario.formations[piece.formation].name].at(static_cast<std::size_t>(piece.kind)) +=
            piece.track.front().sp;
    }
    return totals;
}

TEST(BorodinoData, TheWholeDayHasBothArmiesAtTheirStrengths) {
    // A point is 500 foot or 400 horse. Eugène has Morand and Gérard, and Dokhturov the Guard Jägers.
    const std::map<std::string, Arms> expected{
        {"i-corps", {37, 3}},           {"iii-corps", {20, 4}},          {"iv-corps", {54, 8}},
        {"v-corps", {15, 4}},           {"viii-corps", {15, 2}},         {"imperial-guard", {23, 11}},
        {"i-cavalry", {0, 12}},         {"ii-cavalry", {0, 12}},         {"iii-cavalry", {0, 7}},
        {"iv-cavalry", {0, 9}},         {"russian-ii-corps", {20, 0}},   {"russian-iii-corps", {24, 4}},
        {"russian-iv-corps", {21, 0}},  {"russian-guard", {24, 6}},      {"russian-vi-corps", {25, 0}},
        {"russian-vii-corps", {22, 0}}, {"russian-viii-corps", {28, 0}}, {"russian-i-cavalry", {0, 8}},
        {"russian-ii-cavalry", {0, 8}}, {"russian-iii-cavalry", {0, 8}}, {"russian-iv-cavalry", {0, 9}},
        {"2nd-cuirassiers", {0, 6}},    {"don-cossacks", {0, 7}}};
    EXPECT_EQ(strengths(load("borodino")), expected);
}

TEST(BorodinoData, TheStepsThatTheErrataGiveAreThere) {
    const Scenario scenario = load("borodino");
    const auto counters = [&](const char* unit) {
        std::string sizes;
        for (const Step& step : entry(scenario.pieces, unit).track) sizes += step.is_long ? 'L' : 's';
        return sizes;
    };
    EXPECT_EQ(counters("delzons"), "LLLLLs");
    EXPECT_EQ(counters("broussier"), "LLLLs");
    EXPECT_EQ(counters("curial"), "LLLss");
}

TEST(BorodinoData, EveryScenarioHasItsCreditsAndTheRefitsOptions) {
    for (const char* id : {"shevardino", "borodino-fleches", "borodino"}) {
        const ScenarioInfo info = test::load_once(Format::read_scenario, {id})->info;
        EXPECT_THAT(info.credits, testing::AllOf(testing::HasSubstr("Unofficial"), testing::HasSubstr("John Mundie")));
        for (const OptionInfo& option : info.options) EXPECT_NE(option.help, "") << option.name;
        const Series series = load(id, {{"lancer-bonus", "on"}, {"woods", "refined"}}).series;
        EXPECT_TRUE(series.halved_dice && series.lancer_bonus && series.refined_woods) << id;
    }
}

TEST(BorodinoData, WorksThatFaceAllRoundFaceAFordToo) {
    const Map map = load_text("extends = 'friedland-3'\nmap.works.post = { area = '096', kind = 'redoubt' }").map;
    EXPECT_NE(map.works_against(map.ford.area, map.areas.named("096")), nullptr);
}

}  // namespace
}  // namespace vedette::area::file_test
