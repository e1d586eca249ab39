#include <gmock/gmock.h>

#include "formats/area/loading.hpp"
#include "game/catalogue.hpp"
#include "game/scenario.hpp"

namespace vedette::area::file_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> warnings_for(const std::string& parent, const std::string& amendment) {
    return texts_of(test::open_text("extends = '" + parent + "'\n" + amendment)->warnings());
}

TEST(AreaWarnings, TheBuiltInScenariosHaveNone) {
    for (const char* id : {"friedland-1", "friedland-2", "friedland-3", "friedland-4", "friedland-5", "shevardino",
                           "borodino-fleches", "borodino"}) {
        const auto scenario = open_scenario(id);
        EXPECT_THAT(texts_of(scenario->warnings()), IsEmpty()) << id;
    }
}

TEST(AreaWarnings, APlanForTroopsOrHoursThatTheGameLacks) {
    EXPECT_THAT(warnings_for("friedland-3", "army.french.plan.start.vi-corp = 'attack 100'"),
                ElementsAre(HasSubstr("did you mean \"vi-corps\"?")));
    EXPECT_THAT(warnings_for("friedland-3", "army.french.plan.'05:00'.vi-corps = 'free'"),
                ElementsAre(HasSubstr("over by then")));
}

TEST(AreaWarnings, APrizeBeyondAnUnbridgedRiverOrTooFarForTheClock) {
    const std::string prize = "victory.prizes.farm = { area = '001', held-by = 'russian', points = -1 }\n";
    EXPECT_THAT(warnings_for("friedland-1", prize), IsEmpty());
    EXPECT_THAT(
        warnings_for("friedland-1", prize + "remove = ['map.crossings', 'map.ford', 'map.roads']"),
        ElementsAre(HasSubstr("variant.toml:2: victory.prizes.farm.area: no unit of the Russians can reach 001")));
    const std::string one_hour =
        "clock.turns = 1\nremove = ['army.french.reinforcements', 'army.russian.reinforcements']";
    EXPECT_THAT(warnings_for("friedland-1", prize + one_hour), ElementsAre(HasSubstr("can reach 001")));
}

TEST(AreaWarnings, PointsWithTheWrongSign) {
    EXPECT_THAT(warnings_for("friedland-2", "victory.prizes.posthenen.points = 3"),
                ElementsAre(HasSubstr("holding it counts against the Russians")));
    EXPECT_THAT(warnings_for("friedland-3", "victory.losses.french.infantry-step = 0.5"),
                ElementsAre(HasSubstr("the French gain by their own losses")));
}

TEST(AreaWarnings, ALevelThatNoScoreReaches) {
    EXPECT_THAT(warnings_for("friedland-1", "victory.levels.french.above = 9"), IsEmpty());
    EXPECT_THAT(warnings_for("friedland-1", "victory.levels.french.above = 10"),
                ElementsAre(HasSubstr("\"French victory\" cannot come about: the score stays between -4 and 10")));
}

TEST(AreaWarnings, AReserveThatNoDieCanRelease) {
    EXPECT_THAT(warnings_for("friedland-3", "rules.first-player = 'french'"), ElementsAre(HasSubstr("never released")));
}

TEST(AreaWarnings, AReserveWithNothingToFreeItInTime) {
    EXPECT_THAT(warnings_for("friedland-3", "army.french.reserves.vi-corps = {}"),
                ElementsAre(HasSubstr("give it a price, until or enemy-within")));
    EXPECT_THAT(warnings_for("friedland-3", "army.french.reserves.vi-corps.until = '05:00'"),
                ElementsAre(HasSubstr("over by then")));
    for (const std::string release : {"price = 0", "until = '19:00'", "enemy-within = 1"})
        EXPECT_THAT(warnings_for("friedland-3", "army.french.reserves.vi-corps." + release), IsEmpty()) << release;
}

TEST(AreaWarnings, APriceCountsTowardsTheScoresThatMayComeAbout) {
    const std::string level = "victory.levels.french.above = 10\n";
    EXPECT_THAT(warnings_for("friedland-1", level), ElementsAre(HasSubstr("cannot come about")));
    EXPECT_THAT(warnings_for("friedland-1", level + "army.russian.reserves.russian-guard-cavalry.price = 1"),
                IsEmpty());
}

TEST(AreaWarnings, AnExitThatWaterCutsOff) {
    EXPECT_THAT(warnings_for("friedland-3", "army.french.exits = '001 004'\nmap.edges.pond = '001/015 001/017'"),
                ElementsAre(HasSubstr("no troops can get to 001")));
}

}  // namespace
}  // namespace vedette::area::file_test
