#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/read/scenario_file.hpp"
#include "formats/read/toml_text.hpp"
#include "formats/table/loading.hpp"
#include "formats/view/table/parts.hpp"
#include "rules/table/formations.hpp"
#include "support/reading.hpp"

namespace vedette::table::file_test {
namespace {

const Scenario& austerlitz() {
    static const Scenario scenario = load("austerlitz");
    return scenario;
}

Shape start_of(const Scenario& scenario, UnitId id) {
    const UnitSetUp& unit = scenario.units[id];
    return footprint(scenario, id, {unit.pose, unit.formation, unit.area});
}

double nearest_enemies(const Scenario& scenario) {
    double least = max_table;
    for (const UnitId a : scenario.units_of[Side::first]) {
        for (const UnitId b : scenario.units_of[Side::second]) {
            least = std::min(least, gap(start_of(scenario, a), start_of(scenario, b)));
        }
    }
    return least;
}

int points_held(const Scenario& scenario, Side side) {
    int points = 0;
    for (const ObjectiveId id : scenario.objectives.ids()) {
        points += scenario.objectives[id].holder == side ? scenario.objectives[id].points : 0;
    }
    return points;
}

std::string roll_call(const Scenario& scenario) {
    std::string text;
    for (const UnitId id : scenario.units.ids()) {
        text += scenario.units[id].name + JsonText(coordinates(scenario.units[id].pose.at)).text();
    }
    return text;
}

TEST(TableBattles, AusterlitzHasItsArmies) {
    const Scenario& scenario = austerlitz();
    const auto returns = [&](Side side) {
        const Units units = scenario.units_of[side];
        int figures = 0;
        for (const UnitId id : units) figures += scenario.units[id].figures;
        return std::vector{(units & scenario.of_arm[Arm::infantry]).size(),
                           (units & scenario.of_arm[Arm::cavalry]).size(),
                           (units & scenario.of_arm[Arm::artillery]).size(),
                           figures,
                           scenario.leaders_of[side].size(),
                           points_held(scenario, side)};
    };
    EXPECT_EQ(returns(Side::first), (std::vector{40, 12, 8, 1712, 9, 10}));
    EXPECT_EQ(returns(Side::second), (std::vector{44, 14, 11, 2024, 10, 13}));
    EXPECT_EQ(nearest_enemies(scenario), 26);
    EXPECT_EQ(entry(scenario.units, "kienmayer-coss").nation, "russian");
    EXPECT_EQ(entry(scenario.units, "oreilly").nation, "austrian");
    EXPECT_EQ(entry(scenario.units, "line-3").nation, "french");
}

TEST(TableBattles, EachDivisionIsNumberedTogetherWithItsBatteryLast) {
    const Scenario& scenario = austerlitz();
    int next = 1;
    for (const DivisionId division : scenario.divisions.ids()) {
        bool after_battery = false;
        for (const UnitId id : scenario.divisions[division].units) {
            EXPECT_EQ(static_cast<int>(id), next++);
            EXPECT_FALSE(after_battery) << scenario.units[id].name;
            after_battery = scenario.type_of(id).arm == Arm::artillery;
        }
    }
    EXPECT_EQ(next, 130);
}

TEST(TableBattles, AnExportedFileGivesTheSameNumbersAndPlaces) {
    EXPECT_EQ(roll_call(load_text(to_toml(vedette::read_scenario_file("austerlitz").tree))), roll_call(austerlitz()));
}

TEST(TableBattles, ThirtyTurnsOfTwentyMinutes) {  // austerlitz.1
    EXPECT_EQ(austerlitz().turns, 30);
    EXPECT_EQ(austerlitz().minutes_per_turn, 20);
    EXPECT_EQ(austerlitz().first_minute, 7 * 60);
    EXPECT_GE(test::load_once(Format::read_scenario, {"austerlitz"})->info.bot_turn_limit, max_turns);
}

TEST(TableBattles, TheMistAndItsOptions) {
    std::vector<std::tuple<int, int, bool, bool>> periods;
    for (const MistPeriod& period : austerlitz().mist.periods) {
        periods.emplace_back(period.from_turn, period.lifts_on, period.doubling, period.marches);
    }
    EXPECT_EQ(periods, (decltype(periods){
                           {1, 0, false, false}, {4, 25, true, false}, {7, 75, true, true}, {10, 100, true, true}}));
    EXPECT_EQ(austerlitz().mist.sight, 18);
    EXPECT_TRUE(austerlitz().mist.rolled_each_turn);
    EXPECT_FALSE(austerlitz().ground.bridges_help);
    for (const char* id : {"austerlitz", "sokolnitz"}) {
        const Scenario scenario = load(id, {{"mist-roll", "each-period"}, {"goldbach-bridges", "on"}});
        EXPECT_FALSE(scenario.mist.rolled_each_turn);
        EXPECT_TRUE(scenario.ground.bridges_help);
    }
}

TEST(TableBattles, CuirassiersAndCarabiniersAreElite) {  // austerlitz.elite
    for (const char* name : {"carabiniers", "nansouty-cuir", "hautpoul-cuir", "empress", "caramelli-cuir"}) {
        EXPECT_EQ(entry(austerlitz().units, name).quality, Class::elite) << name;
    }
    EXPECT_THAT(faults_in("extends = 'austerlitz'\narmy.french.divisions.nansouty.units.carabiniers.class = 'line'"),
                testing::EndsWith("all carabiniers are elite"));
}

TEST(TableBattles, DavoutEntersOrIsPlaced) {
    const Corps& entering = entry(austerlitz().corps, "iii");
    EXPECT_EQ(entering.entry.points(), (std::vector<Point>{{216, 180}, {288, 180}}));
    EXPECT_EQ(entering.arrives, 1);
    EXPECT_EQ(entry(austerlitz().leaders, "davout").at, (Point{240, 180}));

    const Scenario scenario = load("austerlitz", {{"davout", "placed"}});
    const Corps& placed = entry(scenario.corps, "iii");
    EXPECT_TRUE(placed.entry.points().empty());
    EXPECT_EQ(placed.arrives, 1);
    EXPECT_EQ(placed.zones.at(0).points(), (std::vector<Point>{{216, 144}, {288, 144}, {288, 180}, {216, 180}}));
    EXPECT_EQ(entry(scenario.leaders, "davout").at, (Point{240, 164}));
}

TEST(TableBattles, TheUnnamedLeaderHasLegrandAndMargaron) {
    const Scenario& scenario = austerlitz();
    const auto leader = [&](const char* division) {
        return scenario.leaders[entry(scenario.divisions, division).leader];
    };
    EXPECT_EQ(leader("legrand").takes_at_most, 2);
    EXPECT_EQ(leader("margaron").name, leader("legrand").name);
    EXPECT_EQ(leader("legrand").at, (Point{254, 142}));
    EXPECT_EQ(leader("vandamme").name, "soult");
}

TEST(TableBattles, ALeaderIsMovedUpIntoHisZone) {
    const Scenario scenario = load_text("extends = 'austerlitz'\narmy.french.divisions.guard-foot.at = [102, 175.5]");
    EXPECT_EQ(entry(scenario.leaders, "bessieres").at, (Point{102, 178.5}));
}

TEST(TableBattles, AUnitMayHaveAPlaceOfItsOwn) {
    const Scenario scenario = load_text(R"(extends = 'austerlitz'
[army.french.divisions.legrand.units]
tirailleurs.garrison = 'Sokolnitz Castle'
light-26 = { at = [220.07, 160.29], facing = 45, formation = 'skirmish' })");
    EXPECT_EQ(entry(scenario.units, "tirailleurs").area, scenario.ground.areas.named("sokolnitz-castle"));
    EXPECT_EQ(entry(scenario.units, "tirailleurs").pose.at, (Point{234, 129}));
    EXPECT_EQ(entry(scenario.units, "light-26").pose, (Pose{{220.07, 160.29}, 45}));
    EXPECT_EQ(entry(scenario.units, "light-26").formation, Formation::skirmish);
    EXPECT_EQ(entry(scenario.units, "legrand-guns").pose.at, (Point{254, 134}));
}

TEST(TableBattles, EveryRoadAndEveryDetourJoinsTheRest) {
    const Ground& ground = austerlitz().ground;
    for (const Network* network : {&ground.road_network, &ground.detours}) {
        EXPECT_GT(network->points.size(), 30U);
        EXPECT_LT(std::ranges::max(network->length), 600);
    }
    for (const auto& [a, b] : ground.road_network.ways) {
        EXPECT_FALSE(ground.on_pond(shape_of(ground.road_network.points[a], ground.road_network.points[b])));
    }
}

TEST(TableBattles, SokolnitzIsSmallAndBeginsUnseen) {
    const Scenario scenario = load("sokolnitz");
    EXPECT_EQ(scenario.turns, 12);
    for (const Side side : both_sides) EXPECT_EQ(scenario.divisions_of[side].size(), 3);
    EXPECT_GT(nearest_enemies(scenario), scenario.mist.sight);
    EXPECT_LE(nearest_enemies(scenario), 3 * 8);
    EXPECT_GE(points_held(scenario, Side::first) - points_held(scenario, Side::second), scenario.minor_victory());
    EXPECT_EQ(parsed(ground_json(scenario.ground)), parsed(ground_json(austerlitz().ground)));
}

TEST(TableBattles, TheGroundAsTheClientGetsIt) {
    const Json ground = parsed(ground_json(austerlitz().ground));
    EXPECT_EQ(ground.at("width"), 360);
    EXPECT_EQ(ground.at("board"), 36);
    EXPECT_EQ(ground.at("bridges"), Json::parse("[[185.08, 130], [238.45, 123.51], [151.35, 130], [271.91, 125.22]]"));
    EXPECT_EQ(ground.at("areas").size(), 18U);
    EXPECT_EQ(ground.at("areas").at(0).at("id"), "augezd");
    EXPECT_EQ(ground.at("areas").at(0).at("points"), Json::parse("[[243, 77], [251, 77], [251, 83], [243, 83]]"));
    std::vector<int> levels;
    for (const Json& hill : ground.at("hills")) levels.push_back(hill.at("level"));
    EXPECT_EQ(levels, (std::vector{1, 1, 1, 2, 2}));
    EXPECT_EQ(JsonText(coordinates({1.0 / 3, -0.001})).text(), "[0.33,0.0]");
}

}  // namespace
}  // namespace vedette::table::file_test
