#include <fmt/format.h>

#include "formats/files.hpp"
#include "formats/helpers.hpp"
#include "formats/manual.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;

TEST(HexFile, FaultsOfTheMapAndArmies) {
    expect_faults({
        {"map.forrest = ['a9']", R"(2: map.forrest: there is no terrain "forrest"; did you mean "forest"?)"},
        {"map.marsh = ['m2']", "2: map.marsh: there is no hex \"m2\""},
        {"works.a9 = ['n']", "2: works.a9: there is no hexside \"n\""},
        {"first-player = 'prussian'", "2: first-player: there is no side \"prussian\""},
        {"army.french.edge = 1", "2: army.french.edge: this must be top or bottom, in quotes"},
        {"army.french.edge = 'top'", "2: army: one army must have the top edge"},
        {"army.french.banners-for-units = 'no'", "2: army.french.banners-for-units: this must be true or false"},
        {"army.french.exits = ['e5']", "2: army.french.exits: e5 is not on the board's edge"},
        {"army.french.units.a9 = 'french-lien'",
         R"(2: army.french.units.a9: there is no unit type "french-lien"; did)"},
        {"army.french.units.a9 = { type = 'french-line', blocks = 10 }", "2: army.french.units.a9.blocks: this must"},
        {"army.french.units.g1 = 'french-line'", "2: army.french.units.g1: this piece cannot stand in the terrain"},
        {"army.russian.leaders.f5 = 'Spy'", "2: army.russian.leaders.f5: the other army has a piece in this hex"},
        {"army.french.leaders.a9 = { free-order = true }", "2: army.french.leaders.a9.name: this is missing"},
        {"army.prussian.cards = 4", "2: army.prussian: unknown key"},
        {"objectives.x.hexes = []", "2: objectives.x.hexes: an objective needs at least one hex"},
        {"objectives.x = { hexes = ['a9'], needs = 2 }",
         "2: objectives.x.needs: this must be a whole number from 1 to 1"},
    });
}

TEST(HexFile, FaultsOfTheCharts) {
    expect_faults({
        {"deck.probe-center = 4", R"(2: deck.probe-center: unknown key; did you mean "probe-centre"?)"},
        {"remove = ['deck']\ndeck.forward = 12", "3: deck: the deck must hold at least two cards more than both hands"},
        {"terrain.forest.into = [1, 2]", "2: terrain.forest.into: give three numbers"},
        {"terrain.swamp.look = 'swamp'", "2: terrain.swamp.look: there is no look \"swamp\""},
        {"unit-types.french-line.traits = ['elite']", "2: unit-types.french-line.traits: there is no trait"},
        {"unit-types.french-line.move-and-battle = 2", "2: unit-types.french-line.move-and-battle: this must be"},
        {"unit-types.french-foot-artillery.dice = []", "2: unit-types.french-foot-artillery.dice: give the battery's"},
    });
}

TEST(HexFile, FaultsOfTheDemolition) {
    expect_faults(
        {
            {"demolition.becomes = 'ford'", "2: demolition.becomes: this terrain must be impassable"},
            {"demolition.far-bank = 'g1'", "2: demolition.far-bank: name a passable hex"},
            {"demolition.bridge = 'a1'", "2: demolition.bridge: the other army cannot start on the bridge"},
            {"demolition.bridge = 'g1'", "2: demolition.bridge: the map has impassable terrain there"},
            {"demolition.bridge = 'z1'", "2: demolition.bridge: there is no hex"},
            {"demolition.redraw.french.flank = 'east'", "2: demolition.redraw.french.flank: there is no section"},
        },
        "berezina");
}

/// A bare map with one Russian unit, and `count` lines made from a hex's name.
std::string crowded(int count, const char* line) {
    std::string text =
        "extends = 'hex-skirmish'\nremove = ['objectives', 'army.french.units', 'army.french.leaders', "
        "'army.russian.units', 'army.russian.leaders']\narmy.russian.units.a1 = 'french-line'\n"
        "army.french.units.m9 = 'french-line'\n";
    for (int i = 0; i < count; ++i) {
        text += fmt::format(fmt::runtime(line), fmt::format("{:c}{}", 'a' + (i % 12), 2 + (i / 12))) + "\n";
    }
    return text;
}

TEST(HexFile, EachLimitIsAllowedAndOneMoreIsRefusedByName) {
    const std::vector<std::tuple<const char*, int, const char*>> limits{
        {"army.french.units.{} = 'french-lancer'", 82, "the limit is 84 units"},
        {"army.french.leaders.{} = 'General'", 24, "the limit is 24 leaders"},
        {"objectives.{0}.hexes = '{0}'", 16, "the limit is 16 objectives"},
    };
    const TempFolder folder;
    for (const auto& [line, most, fault] : limits) {
        const auto full = open_scenario(folder.write("full.toml", crowded(most, line)));
        EXPECT_NO_THROW(static_cast<void>(full->play_out(1, {{"random", "random"}}, Checks::on)));
        EXPECT_THAT(faults_of(crowded(most + 1, line)), HasSubstr(fault));
    }
}

/// The hex that this one covers when the map is turned half round.
std::string opposite(const std::string& hex) {
    const int row = hex.at(1) - '0';
    return fmt::format("{:c}{}", (row % 2 == 1 ? 'm' : 'l') - (hex.at(0) - 'a'), 10 - row);
}

TEST(HexFile, TheSkirmishIsMirrored) {
    const Json file = resolved("hex-skirmish");
    std::vector<std::set<std::string>> features;
    for (const Json& hexes : file.at("map")) features.push_back(hexes);
    for (const Json& objective : file.at("objectives")) features.push_back(objective.at("hexes"));
    for (const auto& hexes : features) {
        for (const std::string& hex : hexes) EXPECT_TRUE(hexes.contains(opposite(hex))) << hex;
    }
    const Json& french = file.at("army").at("french");
    const Json& russian = file.at("army").at("russian");
    for (const char* key : {"cards", "banners"}) EXPECT_EQ(french.at(key), russian.at(key));
    Json turned;
    for (const auto& unit : french.at("units").items()) turned[opposite(unit.key())] = unit.value();
    EXPECT_EQ(turned, russian.at("units"));
    EXPECT_EQ(french.at("leaders").size(), russian.at("leaders").size());
    for (const auto& leader : french.at("leaders").items()) {
        EXPECT_TRUE(russian.at("leaders").contains(opposite(leader.key())));
    }
}

TEST(HexFile, TheManualsExamplesAreSound) {
    for (const char* page : {"scenarios.md", "hex-scenarios.md"}) {
        const auto examples = toml_examples(page);
        EXPECT_FALSE(examples.empty()) << page;
        for (const std::string& example : examples) EXPECT_EQ(faults_of(example), "");
    }
}

}  // namespace
}  // namespace vedette::test
