#include <gtest/gtest.h>

#include "rules/area/fights.hpp"

namespace vedette::area::cases {
namespace {

/// Marchand has assaulted Essen, in the first two areas named, and scored one hit to none.
Trial pressed(const std::string& from, const std::string& to, const std::string& more = "") {
    return ready(from + " marchand>" + to + ", " + to + " essen>" + from + ", " + more)
        .act("assault " + from + " " + to + ": 6 1...");
}

/// The same on the plain, with two hits: a stand check fails on a 4, and routs on a 6.
Trial broken(const std::string& more = "", const Options& options = {}) {
    return ready("066 marchand, 073 essen>066 " + more, options).act("assault 066 073: 6 6 1...");
}

TEST(Retreat, GoesToANeighbourOutOfContact) {
    const Trial game = pressed("066", "073").act("stand: 5");
    EXPECT_EQ(game.choices("retreat essen"), "055, 074, 083");
    EXPECT_EQ(game.refusal("retreat essen 065"), "area.retreat");
    EXPECT_EQ(game.after("retreat essen 074").where("essen"), "074/1");
}

TEST(Retreat, MayJoinFriendsInContactButPrefersAreasAwayFromTheLeadArea) {
    EXPECT_EQ(pressed("066", "073", "065 uvarov-6, 083 hussars").act("stand: 5").where("essen"), "065/1");
    EXPECT_EQ(pressed("066", "073", "065 uvarov-6").act("stand: 5").choices("retreat essen"), "055, 074, 083");
}

TEST(Retreat, PassesThroughOneOrTwoFullFriendlyAreas) {
    EXPECT_EQ(pressed("017", "001", "015 titov").act("stand: 5").where("essen"), "032/1");
    const Trial two = pressed("017", "001", "015 titov, 032 markov").act("stand: 5");
    EXPECT_EQ(two.choices("retreat essen"), "040, 046");
    EXPECT_EQ(two.after("retreat essen 046").where("essen"), "046/1");
    Trial three = ready("017 marchand, 001 essen>017, 015 titov, 032 markov, 040 lvov, 046 raevsky");
    EXPECT_EQ(three.act("assault 017 001: 6 1*5 / 1*5 / 5").where("essen"), "lost");
}

TEST(Retreat, PassesThroughFriendsRatherThanIntoContact) {
    // 016 is empty, but touches the French in 017.
    EXPECT_EQ(pressed("017", "015", "032 titov").act("stand: 5").choices("retreat essen"), "040, 046");
}

TEST(Retreat, IntoContactCostsOneMoreStepFromOneUnit) {
    EXPECT_EQ(pressed("017", "001").act("stand: 5").where("essen"), "015/2");
    const Trial game = pressed("017", "001", "001 right-heavy").act("fall-back; retreat right-heavy 015");
    EXPECT_EQ(game.at("015"), "essen right-heavy/1");
    EXPECT_EQ(pressed("017", "001", "001 militia").act("fall-back; retreat militia 015").at("015"), "essen");
}

TEST(Retreat, AForcedOneSwimsTheRiverAtTwoStepsForALongUnitAndOneForOthers) {
    Trial game = ready("098 marchand, 076 essen>098 +8th-heavy right-heavy russian-hq, 085 hussars");
    // With only the river behind them they cannot choose to go, so the stand check follows at once.
    game.act("assault 098 076: 6 1*5 / 1*7 / 5");
    EXPECT_EQ(game.choices("retreat essen"), "101, 109");
    game.act("retreat essen 109; retreat right-heavy 101");
    EXPECT_TRUE(game.cited("area.retreat.swim"));
    EXPECT_EQ(game.where("essen"), "109/3");
    EXPECT_EQ(game.where("right-heavy"), "101/1");
    EXPECT_EQ(game.where("8th-heavy"), "lost");
    EXPECT_EQ(game.where("russian-hq"), "lost");
}

TEST(Retreat, InAChosenOneNoUnitTakesTheLastPlaceOfAnother) {
    // 015 is the only way out, and has room for the division or the battery, not both.
    Trial game = pressed("017", "001",
                         "001 8th-heavy, 015 gallitzin-1 gallitzin-2 gallitzin-3 gallitzin-4 uvarov-6, 032 hussars");
    game.act("fall-back");
    EXPECT_EQ(game.where("essen"), "015");
    EXPECT_EQ(game.where("8th-heavy"), "lost");
}

TEST(Retreat, MayUseTheFordIfTheUnitKnowsOfIt) {
    const std::string cornered =
        "095 hussars, 094 saxon-light, 097 saxon-heavy, 093 fresia, 111 uvarov-6, ford uvarov-6";
    EXPECT_EQ(pressed("082", "096", cornered).act("fall-back").where("essen"), "ford");
}

TEST(Retreat, WithNowhereToGoEliminatesAndCannotBeChosen) {
    Trial game = ready("017 marchand, 001 essen>017, 015 hussars");
    EXPECT_EQ(game.after("assault 017 001: 6 1*5 / 1*5 / 4").where("essen"), "001/1");
    EXPECT_EQ(game.after("assault 017 001: 6 1*5 / 1*5 / 5").where("essen"), "lost");
}

TEST(Retreat, AForcedOneEntersFriedlandOnlyIfNothingElseIsOpen) {
    const Trial game = pressed("074", "084");
    EXPECT_EQ(game.after("fall-back").choices("retreat essen"), "097, 100");
    EXPECT_EQ(game.after("stand: 5").where("essen"), "097/1");
    EXPECT_EQ(pressed("074", "084", "097 titov lvov").act("stand: 5").where("essen"), "100/1");
}

TEST(Retreat, LeavesTheMapOnlyByItsOwnRoadExit) {
    EXPECT_EQ(pressed("090", "099").act("stand: 5; retreat essen off").where("essen"), "left");
    EXPECT_EQ(pressed("005", "004").act("stand: 5").choices("retreat essen"), "012, 014");
}

TEST(Retreat, TakesLeadersAndHeadquartersAlong) {
    const Trial game = pressed("066", "073", "073 bagration russian-hq").act("fall-back; retreat essen 083");
    EXPECT_EQ(game.at("083"), "bagration essen russian-hq");
}

TEST(Retreat, DoesNotUseUpTheUnitsActivation) {
    Trial game = pressed("066", "073").act("fall-back; retreat essen 083; done; roll: 3");
    EXPECT_EQ(game.refusal("move essen 097"), "allowed");
}

TEST(Retreat, AForcedOneLosesUnattachedSlowGunsOnFourOrMore) {
    const Trial game = pressed("066", "073", "073 8th-heavy");
    EXPECT_EQ(game.after("stand: 5 / 3; retreat-all 073 083").at("083"), "8th-heavy essen/1");
    EXPECT_EQ(game.after("stand: 5 / 4").where("8th-heavy"), "lost");
    EXPECT_TRUE(game.after("stand: 5 / 4").cited("area.retreat.guns"));
    EXPECT_EQ(game.after("fall-back; retreat-all 073 083").at("083"), "8th-heavy essen");
    EXPECT_EQ(pressed("066", "073", "073 advance-horse").act("stand: 5; retreat-all 073 083").at("083"),
              "advance-horse essen/1");
    EXPECT_EQ(pressed("066", "073", "073 essen>066 +8th-heavy").act("stand: 5; retreat essen 083").at("083"),
              "8th-heavy essen/1");
}

TEST(Retreat, GunsWithNoPlaceAreLostEvenInAChosenOne) {
    const Trial game = pressed("043", "060", "060 8th-heavy, 067 hussars, 061 saxon-light, 048 saxon-heavy");
    EXPECT_EQ(game.after("fall-back; retreat essen 066").where("8th-heavy"), "lost");
}

TEST(Rout, FollowsACheckFailedByThreeUnlessTheOptionIsOff) {
    const Trial game = broken("", {{"rout", "on"}});
    EXPECT_EQ(game.after("stand: 5; retreat essen 083").where("essen"), "083/2");
    const Trial routed = game.after("stand: 6; retreat essen 083; retreat essen 097");
    EXPECT_EQ(routed.where("essen"), "097/2 routed");
    EXPECT_TRUE(routed.cited("area.rout"));
    const Trial spared = broken("", {{"rout", "off"}}).act("stand: 6; retreat essen 083");
    EXPECT_EQ(spared.where("essen"), "083/2");
    EXPECT_EQ(spared.choices(), "advance marchand, done");
}

TEST(Rout, StopsAfterOneAreaIfThereIsNoSafeSecond) {
    const Trial game = ready("016 marchand, 017 essen>016, 002 hussars, 015 saxon-light, 001 uvarov-6");
    EXPECT_EQ(game.after("assault 016 017: 6 6 1...; stand: 6 / 1").where("essen"), "001/2 routed");
    // Beyond 032 there are only areas in contact.
    EXPECT_EQ(pressed("016", "015", "035 hussars, 015 essen/1>016").act("stand: 6; retreat essen 032").where("essen"),
              "032/2 routed");
}

TEST(Rout, LosesSlowGunsEvenIfAttachedAndCarriesOffHorseGuns) {
    Trial game = broken("+8th-heavy advance-horse");
    game.act("stand: 6; lose essen; retreat-all 073 083; retreat-all 083 097");
    EXPECT_EQ(game.where("8th-heavy"), "lost");
    EXPECT_EQ(game.where("advance-horse"), "097 routed");
}

TEST(Rout, FriendsInAnAreaThatItEntersCheckOrAreForcedBackUnrouted) {
    const Trial game = broken(", 083 left-light-1, 097 left-light-2").act("stand: 6; retreat essen 083");
    const Trial steady = game.after("retreat essen 097: 4 / 4");
    EXPECT_EQ(steady.where("left-light-1") + " " + steady.where("left-light-2"), "083 097");
    const Trial swept = game.after("retreat essen 097: 5; retreat left-light-1 082: 6; retreat left-light-2 096");
    EXPECT_EQ(swept.where("left-light-1") + " " + swept.where("left-light-2"), "082 096");
    EXPECT_EQ(swept.where("essen"), "097/2 routed");
}

TEST(Rout, DoesNotShakeTheGarrisonOfFriedland) {
    Trial game = ready("074 marchand, 084 essen>074, 097 hussars, 100 militia");
    EXPECT_EQ(game.act("assault 074 084: 6 6 1...; stand: 6").at("100"), "essen/2 militia");
    EXPECT_EQ(game.choices(), "advance marchand, done");
}

TEST(Rout, HalvesStrengthAndLowersMorale) {
    EXPECT_EQ(dice_of("066 marchand, 073 essen, routed essen", "assault 066 073"), "12 -> 6 on 6, 4.5 -> 3 on 6");
}

TEST(Rout, BarsAttacksSquaresLinesAndAnyMoveButAway) {
    const Trial game = ready("073 essen, routed essen, 066 marchand, 001 titov, 015 polenz");
    EXPECT_EQ(game.refusal("square 073"), "area.square");
    EXPECT_EQ(game.refusal("extend essen 083"), "area.extension");
    EXPECT_EQ(game.refusal("move essen 065"), "area.rout");
    EXPECT_EQ(game.refusal("move essen 083"), "allowed");
    EXPECT_EQ(game.refusal("assault 073 066"), "area.rout");
}

TEST(Rally, IsACheckInTheEndPhaseOnRoutedMoraleWithOneForAnyLeader) {
    const auto after = [](const std::string& more, const std::string& dice) {
        return Trial({.pieces = "083 essen, routed essen, " + more}).act("end-phase: " + dice);
    };
    EXPECT_EQ(after("066 marchand", "4").where("essen"), "083");
    EXPECT_TRUE(after("066 marchand", "4").cited("area.rout.rally"));
    EXPECT_EQ(after("066 marchand", "5").where("essen"), "083 routed");
    EXPECT_EQ(after("083 bagration", "5").where("essen"), "083");
    EXPECT_EQ(after("073 marchand", "").where("essen"), "083 routed");
}

}  // namespace
}  // namespace vedette::area::cases
