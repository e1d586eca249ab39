#include <fmt/format.h>
#include <gmock/gmock.h>
#include <boost/algorithm/string/erase.hpp>

#include <algorithm>

#include "formats/table/loading.hpp"
#include "game/scenario.hpp"

namespace vedette::table::file_test {
namespace {

struct Slip {
    std::string change;
    const char* message;
    /// Counting those on the inherited file's lines.
    int faults = 1;
};

/// Each change is one line, and must be blamed on that line.
void expect_named(std::initializer_list<Slip> slips, std::string_view base = "sokolnitz") {
    for (const auto& [change, message, count] : slips) {
        const std::string faults = faults_in(fmt::format("extends = '{}'\n{}\n", base, change));
        const std::string ours = faults.substr(std::min(faults.find("variant.toml:2: "), faults.size()));
        EXPECT_THAT(ours, testing::HasSubstr(message)) << faults;
        EXPECT_EQ(std::ranges::count(faults, '\n') + 1, count) << faults;
    }
}

/// `count` copies of the pattern, with {0} counting from 1.
std::string repeated(int count, std::string_view pattern) {
    std::string text;
    for (int i = 1; i <= count; ++i) text += (i > 1 ? ", " : "") + fmt::format(fmt::runtime(pattern), i);
    return text;
}

TEST(TableFaults, InNamedPlans) {
    expect_named({
        {"army.french.plans.x.corps.iv = { task = 'storm', at = 'telnitz' }", "task"},
        {"army.french.plans.x.corps.iv = { task = 'hold', at = [400, 10] }", "from 0 to 360"},
        {"army.french.plans.any.main-effort = 'augezd'", "another id"},
        {"army.french.plan = 'napoleon'", "plan"},
    });
}

TEST(TableFaults, AVariantMayRemoveWhatAnInheritedPlanNames) {
    const auto variant =
        test::open_text("extends = 'austerlitz'\nremove = ['army.french.divisions.margaron', 'objectives.blasowitz']");
    EXPECT_THAT(texts_of(variant->warnings()), testing::Contains(testing::HasSubstr("no division \"margaron\"")));
    EXPECT_THAT(texts_of(variant->warnings()), testing::Contains(testing::HasSubstr("no objective \"blasowitz\"")));
}

TEST(TableFaults, InCoordinatesAndOutlines) {
    expect_named({
        {"objectives.telnitz.at = [361, 10]", "from 0 to 360"},
        {"objectives.telnitz.at = [10, -1]", "from 0 to 180"},
        {"objectives.telnitz.at = [nan, 10]", "from 0 to 360"},
        {"objectives.telnitz.at = [10, inf]", "from 0 to 180"},
        {"objectives.telnitz.at = [1.001, 10]", "0.01"},
        {"objectives.telnitz.at = [10]", "[x, y]"},
        {"map.ponds.menitz.points = [[1, 1], [9, 9], [1, 1]]", "broken outline: it needs 3"},
        {"map.ponds.menitz.points = [[0, 0], [8, 8], [8, 0], [0, 8]]", "crosses itself at [4, 4]"},
        {"map.ponds.menitz.points = [[0, 0], [4, 4], [8, 8]]", "broken outline"},
        {"map.roads.dyke.points = [[1, 1], [1, 1]]", "broken line"},
        {"zones.heights.points = [[0, 0], [8, 8], [8, 0]]", "either its points"},
        {"zones.heights.x = [200, 200]", "an inch apart"},
        {"map.areas.telnitz.x = [273, 999]", "from 0 to 360"},
        {"map.areas.farm = { kind = 'village', x = [40, 50], y = [120, 125] }", "overlaps the area bosenitz", 2},
        {"map.areas.menitz.kind = 'vilage'", "did you mean \"village\"?"},
        {"map.hills.zuran.level = 3", "from 1 to 2"},
        {"map.board = 12", "26 boards"},
        {"map.width = 'wide'", "from 12 to 1200"},
        {"army.allied.exits.raigern = [[240, 180], [360, 170]]", "not along the table's edge"},
    });
}

TEST(TableFaults, InTheSetUp) {
    const std::string horse = "army.french.divisions.margaron.";
    const std::string chasseurs = horse + "units.margaron-chass";
    expect_named({
        {horse + "at = [286, 151]", "Margaron's Chasseurs (margaron-chass), at [286, 151], is outside the zone of IV"},
        {horse + "at = [264, 134]", "overlaps Legrand's battery (legrand-guns)", 2},
        {horse + "at = [212, 130]", "is in North Pheasantry, which it does not garrison"},
        {"army.french.divisions.legrand.units.line-3.garrison = 'sokolnitz'", "overlaps 26th Light", 2},
        {"army.french.divisions.legrand.units.line-3.garrison = 'augezd'", "outside the zone"},
        {chasseurs + ".garrison = 'north-pheasantry'", "only infantry"},
        {chasseurs + ".formation = 'line'", "own place"},
        {chasseurs + " = { at = [286, 136], formation = 'square' }", "use line, column or route"},
        {"army.french.divisions.friant.at = [252, 170]", "not on the entry line of III Corps", 5},
        {"army.french.leaders.davout.at = [252, 170]", "Davout is outside his zone"},
        {"army.french.leaders.iv-deputy.behind = 'lowis'", "would be outside his zone"},
        {"army.french.divisions.friant.units.line-33 = { at = [220, 180], facing = 180 }", "must face into the table"},
        {"army.french.corps.iii.zones = 'heights'", "either zones or an entry line"},
        {"army.french.corps.iii.arrives = 13", "from 1 to 12"},
        {"army.french.corps.iv.zones = []", "or else an entry line"},
        {"army.french.corps.iv.zones = ['goldbach-and-telnitz', 'heights']", "both armies set up in heights", 2},
        {"zones.heights.y = [72, 124]", "overlaps the enemy's zone goldbach-and-telnitz", 2},
        {"army.allied.sectors.a1 = { x = [0, 36], y = [0, 36], corps = 'first' }", "A1 is unfilled"},
    });
    expect_named({{"army.french.divisions.treilhard.at = [56, 137]", "steep hill"}}, "austerlitz");
}

TEST(TableFaults, ZonesMayTouchButNotLieOneInsideTheOther) {
    const auto with_zone = [](std::string_view zone) {
        return faults_in(
            fmt::format("extends = 'sokolnitz'\nzones.more = {}\n"
                        "army.french.corps.iv.zones = ['goldbach-and-telnitz', 'more']",
                        zone));
    };
    EXPECT_EQ(with_zone("{ x = [198, 254], y = [102, 110] }"), "");
    for (const char* zone : {"{ x = [198, 254], y = [72, 102] }", "{ x = [200, 210], y = [80, 90] }",
                             "{ points = [[190, 60], [190, 110], [260, 110], [260, 60]] }"}) {
        EXPECT_THAT(with_zone(zone), testing::HasSubstr("overlaps the enemy's zone heights"));
    }
}

TEST(TableFaults, EachAlliedBoardNeedsAWholeCorps) {  // austerlitz.allied-set-up
    EXPECT_THAT(
        faults_in("extends = 'austerlitz'\narmy.allied.divisions.engelhardt.at = [140, 97]"),
        testing::MatchesRegex("scenarios/austerlitz.toml:[0-9]+: army.allied.sectors.d3: D3 is unfilled[^\n]*"));
}

TEST(TableFaults, InTheArmies) {
    const std::string legrand = "army.french.divisions.legrand.";
    expect_named({
        {legrand + "units.line-18.type = 'infantery'", "did you mean \"infantry\"?"},
        {legrand + "units.line-18.figures = 97", "from 4 to 96"},
        {legrand + "units.line-18.label = '3rd Line'", "is also called", 2},
        {legrand + "units.davout = { type = 'infantry', figures = 24 }", "has the id", 2},
        {legrand + "units.'old guard' = { type = 'infantry', figures = 24 }", "no spaces"},
        {legrand + "corps = 'first'", "there is no corps \"first\""},
        {legrand + "leader = 'davout'", "Davout is not a leader of IV Corps"},
        {"army.french.divisions.empty = { corps = 'iv' }", "at least one unit"},
        {"army.french.corps.x = { zones = 'goldbach-and-telnitz' }", "no division belongs"},
        {"army.allied.leaders.kutuzov = { commander-in-chief = true, nation = 'rusian' }", "no unit of his army"},
        {"army.allied.facing = '180'", "without quotes"},
        {"army.allied.wins-ties = true", "only one army", 2},
        {"army.french.denials.x = { objectives = 'telnits', points = 1 }", "did you mean \"telnitz\"?"},
        {"types.infantry.line.doubling = 5", "less than the normal rate"},
        {"types.infantry.route.charge = 5", "unknown key"},
        {"types.infantry.ranges = [8, 4, 10]", "shorter"},
        {"types.rockets = { arm = 'artillery', march = 30, ranges = [1, 2, 3], limbered.normal = 9 }", "unlimbered"},
        {"clock.starts = '7 am'", "time of day"},
        {"mist.from-turn.04 = { lifts = 5 }", "named by its first turn"},
    });
    expect_named({{"victory.decisive = 2", "from 3 to"}}, "austerlitz");
    expect_named({{"army.french.leaders.iv-deputy.takes-at-most = 1", "he is given 2 divisions"},
                  {"army.french.leaders.second = { commander-in-chief = true }", "only one commander-in-chief"}},
                 "austerlitz");
}

TEST(TableFaults, PastACapacity) {
    expect_named({
        {fmt::format("map.roads.dyke.points = [{}]", repeated(101, "[{0}, 5]")), "the limit is 100 points"},
        {fmt::format("map.brooks = {{ {} }}", repeated(32, "b{0}.points = [[{0}, 0], [{0}, 5]]")), "31 brooks"},
        {fmt::format("map.roads = {{ {} }}", repeated(5, "r{0}.points = [" + repeated(90, "[{0}, 5]") + "]")),
         "400 points"},
        {fmt::format("map.roads = {{ {} }}",
                     repeated(21, "a{0}.points = [[{0}, 0], [{0}, 25]], b{0}.points = [[0, {0}], [25, {0}]]")),
         "400 bends, ends and junctions"},
        {fmt::format("objectives = {{ {} }}", repeated(64, "o{0} = {{ at = [1, 1], points = 1 }}")), "63 objectives"},
    });
    const std::string units = repeated(12, "u{0}-@ = {{ type = 'infantry', figures = 24 }}");
    std::string text = "extends = 'sokolnitz'\n";
    EXPECT_THAT(faults_in(text + "army.french.divisions.legrand.units = { " + boost::erase_all_copy(units, "@") + " }"),
                testing::HasSubstr("the limit is 12 units in a division"));
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        std::string own = units;
        std::ranges::replace(own, '@', letter);
        text += fmt::format("army.allied.divisions.{} = {{ corps = 'first', units = {{ {} }} }}\n", letter, own);
    }
    EXPECT_THAT(faults_in(text), testing::HasSubstr("the limit is 319 units in both armies"));
}

TEST(TableFaults, AllAreFoundInOneRun) {
    const std::string faults = faults_in(R"(extends = 'austerlitz'
army.french.divisions.walther.at = [110, 20]
army.french.divisions.hautpoul.at = [63, 156]
map.ponds.menitz.points = [[0, 0], [8, 8], [8, 0], [0, 8]]
objectives.zuran.at = [nan, 1]
army.french.divisions.beaumont.at = [123, 156]
army.french.divisions.treilhard.at = [56, 137]
clock.truns = 3)");
    for (int line = 2; line <= 8; ++line)
        EXPECT_THAT(faults, testing::HasSubstr(fmt::format("variant.toml:{}: ", line)));
}

}  // namespace
}  // namespace vedette::table::file_test
