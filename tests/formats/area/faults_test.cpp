#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "formats/area/loading.hpp"

namespace vedette::area::file_test {
namespace {

using testing::HasSubstr;

std::string amending(std::string_view changes) {
    return fmt::format("extends = 'friedland-3'\n{}\n", changes);
}

struct Slip {
    const char* change;
    const char* message;
};

/// Each change is one line, and must be blamed, alone, on that line.
void expect_named(std::initializer_list<Slip> slips) {
    for (const auto& [change, message] : slips) {
        const std::string faults = faults_in(amending(change));
        EXPECT_THAT(faults, testing::AllOf(HasSubstr("variant.toml:2: "), HasSubstr(message))) << change;
        EXPECT_EQ(std::ranges::count(faults, '\n'), 0) << faults;
    }
}

TEST(AreaFaults, InAPlan) {
    expect_named({
        {"army.french.plan.start.vi-corps = 'attack 999'", "there is no area \"999\""},
        {"army.french.plan.start.vi-corps = 'storm 100'", "give attack, hold, reserve or withdraw"},
        {"army.french.plan.start.vi-corps = 'attack'", "and then an area"},
    });
}

TEST(AreaFaults, InTheMap) {
    expect_named({
        {"map.areas.001.next = '015 017 999'", "there is no area \"999\""},
        {"map.areas.001.next = '015 017 016'", "001 lists 016 as a neighbour, but 016 does not list 001"},
        {"map.areas.001.next = '015 017 001'", "its own neighbour"},
        {"map.areas.001.next = '015 017 015'", "015 is listed twice"},
        {"map.areas.001.cannot-face = '015 017'", "could face nowhere"},
        {"map.areas.001.terrain = 'wood'", "did you mean \"woods\"?"},
        {"map.areas.001.stacking = 4", "there is no stacking value \"4\""},
        {"map.areas.001.at = [-5600, 0]", "inside the sheet"},
        {"map.areas.015.at = [-5250, 3100]", "001 has the same centre"},
        {"map.areas.001.outline = [[0, 0], [1, 1]]", "3 to 100 points"},
        {"map.areas.001.rize = true", "did you mean \"rise\"?"},
        {"map.areas.141 = { at = [0, 0] }", "at least one neighbour"},
        {"map.areas = { x = { at = [0, 0], next = 'y' }, y = { at = [9, 9], next = 'x' } }", "leads here from 001"},
        {"map.roads.lane = '004 005 019'", "broken road: 005 and 019 are not neighbours"},
        {"map.roads.lane = '075 101'", "broken road: nothing carries it over the river"},
        {"map.edges.pond = '001-015'", "is not an edge"},
        {"map.edges.pond = '001/015 015/001'", "given a kind twice"},
        {"map.slopes.more = { top = '065', down-to = '055' }", "given a slope twice"},
        {"map.crossings.plank.between = '001/015'", "no river or stream runs between"},
        {"map.ford.between = '096/112'", "not neighbours"},
    });
}

TEST(AreaFaults, InWorksNamesAndCrossings) {
    expect_named({
        {"map.works.post = { area = '999', kind = 'redoubt' }", "there is no area \"999\""},
        {"map.works.post = { area = '001', kind = 'redout' }", "did you mean \"redoubt\"?"},
        {"map.works.post = { area = '001' }", "kind"},
        {"map.works.post = { area = '001', kind = 'fleche', front = '016' }", "001 and 016 are not neighbours"},
        {"map.works.post = { area = '001', kind = 'fleche', front = '' }", "list the neighbours that they face"},
        {"map.works = { a = { area = '001', kind = 'fleche' }, b = { area = '001', kind = 'fleche' } }", "works twice"},
        {"map.names.alle = { text = 'Alle', along = '001/016' }", "not neighbours"},
        {"map.names.alle = { along = '001/015' }", "text"},
        {"map.crossings.town-bridge.edge = 'brige'", "did you mean \"bridge\"?"},
        {"works.redoubt.assault = 0.33", "a multiple of 1/8"},
        {"works.redoubt.morale = 4", "from 0 to 3"},
        {"works.redoubt.absorbs = -1", "from 0 to 3"},
        {"works.lunette.look = 'lunette'", "look"},
    });
    EXPECT_THAT(faults_in(amending("remove = ['works']\nmap.works.post = { area = '001', kind = 'redoubt' }")),
                HasSubstr("no kind of works"));
}

TEST(AreaFaults, InWingsAndReserves) {
    expect_named({
        {"army.french.formations.i-corps.under = 'vi-corp'", "did you mean \"vi-corps\"?"},
        {"army.french.formations.i-corps.under = 'left-wing'", "left-wing"},
        {"army.french.formations.i-corps.under = 'i-corps'", "cannot be under itself"},
        {"army.french.formations.i-corps.under = 'french-staff'", "neither a wing nor in one"},
        {"army.french.formations.french-staff.under = 'i-corps'", "neither a wing nor in one"},
        {"army.french.formations = { i-corps.under = 'vi-corps', vi-corps.under = 'viii-corps' }", "one level deep"},
        {"army.french.reserves.vi-corp.price = 1", "did you mean \"vi-corps\"?"},
        {"army.french.reserves.left-wing.price = 1", "no division or formation in this army"},
        {"army.french.reserves.ney.price = 1", "no division or formation in this army"},
        {"army.french.reserves.vi-corps.price = -1", "as 0 or more"},
        {"army.french.reserves.vi-corps.until = 'noon'", "not a time"},
        {"army.french.reserves.vi-corps.enemy-within = 0", "from 1 to 9"},
        {"army.french.reserves.vi-corps = { price = 1, untill = '19:00' }", "did you mean \"until\"?"},
        {"army.french.reserves = { vi-corps.price = 1, bisson-division.price = 1 }", "held in another reserve too"},
        {"army.french.lends-batteries = 10", "from 0 to 9"},
        {"army.french.pieces.latour-1.no-extra-step = true", "unknown key"},
    });
}

TEST(AreaFaults, InTheCharts) {
    expect_named({
        {"terrain.village.assault = 0.33", "a multiple of 1/8"},
        {"rules.exhausted-at = 0.3", "from 0 to 100"},
        {"rules.sure-first-activation = 2", "true or false"},
        {"terrain.village.mp = 0", "from 0.5 to 8"},
        {"edges.stream.artillery = 'no'", "\"barred\""},
        {"rules.range-factors = [2, 1.1, 1]", "a multiple of 1/8"},
        {"activation.ordinary.5 = ['fail']", "six faces"},
        {"activation.ordinary.5 = ['2 wings', 'fail', 'fail', 'fail', 'fail', 'fail']", "such as \"2 divisions\""},
        {"activation.ordinary.5 = ['stall', 'fail', 'fail', 'fail', 'fail', 'fail']", "at least one face"},
        {"activation.empty = {}", "at least one row"},
        {"clock.night = '22:30'", "not a time on the hour"},
    });
}

TEST(AreaFaults, InTheOrderOfBattle) {
    expect_named({
        {"army.french.pieces.polenz.track = '6-4 4-3 2-6s'", "morale rises from 3 to 6"},
        {"army.french.pieces.polenz.track = '6-4 7-3'", "strength rises"},
        {"army.french.pieces.polenz.track = '6-4s 4-3'", "a long step cannot follow a small one"},
        {"army.french.pieces.polenz.track = '6/4'", "is not a step"},
        {"army.french.pieces.polenz.track = ''", "give 1 to 15 steps"},
        {"army.french.pieces.polenz.type = 'infantri'", "did you mean \"infantry\"?"},
        {"army.french.pieces.polenz.in = 'left-wing'", "no formation or division in this army"},
        {"army.french.pieces.polenz.cossack = true", "unknown key"},
        {"army.french.pieces.polenz.label = 'Old Guard'", "another piece of this army is labelled"},
        {"army.french.pieces.ney.in = 'bisson-division'", "not a division"},
        {"army.french.pieces.reille.in = 'i-corps'", "a spare leader belongs"},
        {"army.french.pieces.i-heavy.range = 4", "no factor for this battery's range of 4"},
        {"army.russian.pieces.uvarov-1.in = 'cavalry-of-the-right'", "activates by division"},
        {"army.french.formations.off = {}", "nothing can be called \"off\""},
        {"army.french.formations.'ney.line' = {}", "no spaces or any of"},
        {"army.french.formations.100 = {}", "already the name of an area"},
    });
}

TEST(AreaFaults, InTheSetUp) {
    expect_named({
        {"army.french.set-up.012 = 'dupond'", "did you mean \"dupont\"?"},
        {"army.french.set-up.999 = 'albert'", "there is no area \"999\""},
        {"army.french.set-up.ford = 'albert'", "the ford cannot be named"},
        {"army.french.set-up.099 = 'dupont'", "dupont is placed twice: here and under \"048\""},
        {"army.french.set-up.012 = 'ruffin conroux'", "over-stacked: 8 SP and 2 long counters"},
        {"army.russian.set-up.028 = 'raevsky'\narmy.russian.set-up.068 = ''", "enemies cannot share an area"},
        {"army.french.reinforcements.'18:00'.048 = 'albert'", "edge = true"},
        {"army.french.reinforcements.'07:00'.004 = 'albert'", "the game has no such turn"},
        {"army.french.owner-places = 'albert'", "only leaders are placed by their owner"},
        {"army.french.facing.dupont = '100'", "not a neighbour that dupont may face"},
        {"army.french.facing.hussars = '058'", "only a long counter"},
        {"army.french.facing.albert = '058'", "no piece in this army's set-up"},
        {"army.french.attached.vi-foot = 'marchand'", "must start on the map with marchand"},
        {"army.french.attached.i-heavy = 'victor'", "only to a long counter"},
        {"army.french.attached = { i-heavy = 'dupont', i-foot-1 = 'dupont' }", "already has a battery"},
        {"army.french.exits = '048'", "048 is not an area with edge = true"},
        {"army.russian.controls = '048'", "the other army also controls 048"},
    });
    EXPECT_THAT(faults_in("extends = 'friedland-2'\narmy.french.attached.viii-foot = 'dupas'"),
                HasSubstr("must start on the map with dupas"));
    EXPECT_THAT(faults_in(amending("army.french.overstacked = ''")), HasSubstr("set-up.028: over-stacked: 22 SP"));
}

TEST(AreaFaults, NoneInVariantsThatLeanOnReleasedNumbers) {
    for (const char* variant : {"extends = 'friedland-3'\nvictory.levels.french.from = 12",
                                "extends = 'friedland-4'\nvictory.levels.decisive.from = 15",
                                "extends = 'friedland-5'\nvictory.levels.french.from = 2",
                                "extends = 'friedland-2'\nvictory.levels.draw.above = -1",
                                "extends = 'friedland-3'\narmy.russian.set-up = { 103 = '', 094 = 'cossacks' }",
                                "extends = 'friedland-1'\narmy.french.reinforcements.'20:00'.004 = 'saxon-heavy'"})
        EXPECT_EQ(faults_in(variant), "") << variant;
}

TEST(AreaFaults, InCommandAndVictory) {
    expect_named({
        {"army.french.command.start.activation = 'usual'", "there is no activation table \"usual\""},
        {"army.french.command.start.commander = 'dupont'", "must be a leader"},
        {"army.french.command.turn-1 = { commander = 'ney', activation = 'ordinary' }", "from the same turn"},
        {"victory.prizes.friedland.area = 'friedland'", "there is no area"},
        {"victory.losses.french.infantry-step = 0.1", "a multiple of 1/8"},
        {"victory.levels.russian.from = 0", "give it neither from nor above"},
        {"victory.levels.draw.from = 10", "a from or above of its own"},
        {"victory.levels.draw.from = 25", "must lie above any draw"},
    });
    const auto without = [](const char* paths) { return faults_in(amending(fmt::format("remove = [{}]", paths))); };
    EXPECT_THAT(without("'victory.levels'"), HasSubstr("at least two victory levels"));
    EXPECT_THAT(without("'army.french.command.start.activation'"), HasSubstr("this is missing"));
    EXPECT_THAT(without("'army.french.command'"), HasSubstr("say who commands from the first turn"));
    EXPECT_THAT(without("'army.french.set-up'"), HasSubstr("at least one combat unit"));
    EXPECT_THAT(without("'army.french.formations.french-staff.headquarters'"), HasSubstr("must have headquarters"));
    EXPECT_THAT(faults_in("extends = 'friedland-5'\narmy.french.command.start.commander = 'napoleon'"),
                HasSubstr("napoleon does not arrive until 12:00"));
}

TEST(AreaFaults, AreAllGivenInOneRun) {
    const std::string faults = faults_in(amending(R"(map.areas.001.next = "015 017 016"
map.roads.lane = "004 019"
army.french.pieces.polenz.track = "6-4 4-5"
army.french.set-up.012 = "ruffin conroux nobody"
victory.handicap = 0.3)"));
    for (const int line : {2, 3, 4, 5, 6}) EXPECT_THAT(faults, HasSubstr(fmt::format("variant.toml:{}: ", line)));
    EXPECT_EQ(std::ranges::count(faults, '\n'), 5) << faults;
}

TEST(AreaFaults, ASlipInTheClockIsNotBlamedOnTheReinforcements) {
    for (const std::string slip : {"clock.turns = '9'", "clock.starts = 'dawn'"}) {
        EXPECT_THAT(faults_in("extends = 'friedland-2'\n" + slip),
                    testing::AllOf(HasSubstr(":2: clock."), testing::Not(HasSubstr("\n"))));
    }
}

TEST(AreaFaults, CapacitiesAreNamed) {
    const auto many = [](int count, const char* line) {
        std::string text;
        for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(line), i) + "\n";
        return faults_in(amending(text));
    };
    EXPECT_THAT(many(200, "map.areas.x{0} = {{ at = [{0}, 0], next = '001' }}"), HasSubstr("the limit is 318 areas"));
    EXPECT_THAT(many(15, "map.areas.x{0} = {{ at = [{0}, 0], next = '001' }}"), HasSubstr("limit is 16 neighbours"));
    EXPECT_THAT(many(12, "map.crossings.x{}.between = '100/101'"), HasSubstr("the limit is 15 crossings"));
    EXPECT_THAT(many(30, "army.french.formations.x{} = {{}}"), HasSubstr("the limit is 31 formations"));
    const char* unit = "army.french.pieces.x{} = {{ type = 'infantry', in = 'guard-corps', track = '2-2' }}";
    EXPECT_THAT(many(100, unit), HasSubstr("counting each long unit twice"));
    EXPECT_THAT(many(230, unit), HasSubstr("the limit is 319 pieces in play"));
}

TEST(AreaFaults, AFileWithNothingInItIsRefusedNotCrashedOn) {
    const std::string faults = faults_in("format = 1\ntitle = 'x'\nruleset = 'area'\nsides = ['red', 'blue']");
    EXPECT_THAT(faults, HasSubstr("extends = \"area-base\""));
    EXPECT_THAT(faults, HasSubstr("a map needs at least two areas"));
}

TEST(AreaFile, ALoneUnitIsNeverOverStacked) {
    EXPECT_EQ(faults_in(amending("army.french.pieces.ruffin.track = '25-5'\narmy.french.set-up.012 = 'ruffin'")), "");
}

TEST(AreaFile, ListsMayBeTypedAsPeopleTypeThem) {
    const Scenario scenario = load_text(amending(R"(
[ARMY.French]
Set-Up.048 = ["Victor, SENARMONT", "dupont", "i-heavy  i-foot-1,i-foot-2"]
pieces.Dupont.track = ["14-5", "2-3S"]
facing.DUPONT = " 060 "
attached.i-heavy = "Dupont")"));
    const PieceSetUp& dupont = entry(scenario.pieces, "dupont");
    EXPECT_EQ(dupont.track, (std::vector<Step>{{14, 5, true}, {2, 3, false}}));
    EXPECT_EQ(scenario.map.areas[dupont.facing].name, "060");
    EXPECT_EQ(entry(scenario.pieces, "i-heavy").attached_to, scenario.pieces.named("dupont"));
    EXPECT_EQ(entry(scenario.pieces, "i-foot-2").area, dupont.area);
}

TEST(AreaFile, AGameMayDoWithoutTheExtraStep) {
    EXPECT_EQ(entry(load_text(amending("")).pieces, "dupont").track.size(), 6U);
    EXPECT_EQ(entry(load_text(amending("rules.extra-step = false")).pieces, "dupont").track.size(), 5U);
}

TEST(AreaFile, ALeaderMayBeLeftForHisOwnerToPlace) {
    const Scenario scenario =
        load_text(amending("[army.russian]\nset-up.077 = 'advance-guard'\nowner-places = 'bagration'"));
    const PieceSetUp& leader = entry(scenario.pieces, "bagration");
    EXPECT_EQ(leader.area, Area::none);
    EXPECT_EQ(leader.arrives, 0);
    EXPECT_THAT(faults_in("extends = 'friedland-1'\narmy.french.owner-places = 'ney'"),
                HasSubstr("no unit on the map"));
}

}  // namespace
}  // namespace vedette::area::file_test
