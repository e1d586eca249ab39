#include <gtest/gtest.h>

#include "rules/area/fights.hpp"

namespace vedette::area::cases {
namespace {

/// Whether Latour-Maubourg's dragoons may make the charge. Bisson, far away, keeps the activation open.
std::string may_charge(const std::string& path, const std::string& more = "", int turn = 1) {
    const auto areas = parts_of(path, ' ');
    const std::string pieces = areas[0] + " latour-1, " + areas[2] + " lvov, 001 bisson, " + more;
    return ready(Case{.turn = turn, .pieces = pieces}).refusal("charge " + path);
}

/// Six SP of heavy cavalry, with morale 5, have ridden from 047 by 059 to 066, and fall on these pieces in 073.
Trial nansouty_on(const std::string& pieces) {
    return ready("047 nansouty-1 nansouty-2, 073 " + pieces).act("charge 047 066 073; done");
}

TEST(Charge, ReachesOneToThreeAreas) {
    EXPECT_EQ(may_charge("066 066 073"), "allowed");
    EXPECT_EQ(may_charge("059 066 073"), "allowed");
    EXPECT_EQ(may_charge("047 066 073"), "allowed");
    EXPECT_EQ(may_charge("020 066 073"), "area.charge");
}

TEST(Charge, CrossesOnlyClearEmptyAreasOutOfContactUntilTheLast) {
    EXPECT_EQ(may_charge("047 066 073", "059 hussars"), "area.charge");
    EXPECT_EQ(may_charge("047 066 073", "066 hussars"), "area.charge");
    EXPECT_EQ(may_charge("047 066 073", "060 militia"), "area.charge");
    EXPECT_EQ(may_charge("059 066 073", "060 militia"), "allowed");
    EXPECT_EQ(may_charge("041 037 026"), "area.charge");
}

TEST(Charge, GoesNeitherUphillNorOverWater) {
    EXPECT_EQ(may_charge("065 065 055"), "area.charge");
    EXPECT_EQ(may_charge("055 055 065"), "allowed");
    EXPECT_EQ(may_charge("066 066 067"), "area.charge");
    EXPECT_EQ(may_charge("074 073 065"), "area.charge");
    EXPECT_EQ(may_charge("059 059 048"), "area.charge");
}

TEST(Charge, GoesNeitherIntoNorOutOfWoodsOrTheTown) {
    EXPECT_EQ(may_charge("077 077 068"), "area.charge");
    EXPECT_EQ(may_charge("068 068 077"), "area.charge");
    EXPECT_EQ(may_charge("084 084 100"), "area.charge");
    EXPECT_EQ(may_charge("100 100 084"), "area.charge");
    EXPECT_EQ(may_charge("048 048 049"), "allowed");
}

TEST(Charge, IsNotForCossacksRoutedCavalryOrTheNight) {
    EXPECT_EQ(ready("073 cossacks-1, 065 gallitzin-2, 066 polenz").refusal("charge 073 073 066"), "area.charge");
    EXPECT_EQ(may_charge("066 066 073", "routed latour-1"), "area.charge");
    EXPECT_EQ(may_charge("066 066 073", "", 6), "area.night");
}

TEST(Charge, AnAreaIsChargedOnceButMayStillBeBombardedAndAssaulted) {
    Trial game = ready("066 latour-1, 065 latour-2 vi-foot, 073 lvov>066");
    game.act("charge 066 066 073: 1*4 / 1*2");
    EXPECT_EQ(game.refusal("charge 065 065 073"), "area.charge");
    game.act("bombard vi-foot 073: 1 1");
    EXPECT_EQ(game.refusal("move latour-1 059"), "area.turn");
    EXPECT_EQ(game.choices("assault"), "065 073");
}

TEST(Charge, HeavyCavalryIsDoubledAndBuildingsWeakenIt) {
    EXPECT_EQ(dice_of("066 saxon-heavy saxon-light, 073 lvov", "charge 066 066 073"), "7 -> 4 on 6, 5 -> 3 on 6");
    EXPECT_EQ(dice_of("041 nansouty-1, 037 lvov", "charge 041 041 037"), "7 -> 4 on 6, 3 -> 2 on 6");
    EXPECT_EQ(dice_of("049 nansouty-1, 048 lvov", "charge 049 049 048"), "7 -> 4 on 6, 1.5 -> 1 on 6");
}

TEST(Charge, GunsLightCavalryAndSmallInfantryMeetItAtHalfStrength) {
    for (const std::string unit : {"8th-heavy", "left-light-1", "markov/3"}) {
        EXPECT_EQ(dice_of("066 latour-1, 073 " + unit, "charge 066 066 073"), "1 -> 1 on 6, 4 -> 2 on 6") << unit;
    }
    EXPECT_EQ(dice_of("066 latour-1, 073 cossacks-1", "charge 066 066 073"), "1 -> 1 on 6, 4 -> 2 on 5");
    EXPECT_EQ(dice_of("066 latour-1, 073 right-heavy", "charge 066 066 073"), "2 -> 1 on 6, 4 -> 2 on 6");
}

TEST(Charge, FlanksAreJudgedFromItsLastArea) {
    EXPECT_EQ(dice_of("058 latour-1, 073 lvov>066", "charge 058 066 073"), "7 -> 4 on 6, 4 -> 2 on 6");
    EXPECT_EQ(dice_of("058 latour-1, 073 lvov>066", "charge 058 065 073"), "3.5 -> 2 on 6, 4 -> 2 on 5");
}

TEST(Charge, TheDefenderRollsFirstAndOnlySurvivorsRoll) {
    EXPECT_EQ(dice_of(nansouty_on("lvov"), "stand: 6 1*3; lose nansouty-1"), "7 -> 4 on 6, 8 -> 4 on 6");
    const Trial game = ready("066 latour-1, 073 lvov").act("charge 066 066 073: 6 6 1 1");
    EXPECT_EQ(game.where("latour-1"), "lost");
    EXPECT_EQ(game.rolls(), "4 on 6");
}

TEST(ChargeReaction, DependsOnTheDefendersUnits) {
    EXPECT_EQ(nansouty_on("lvov").choices(), "square 073, stand");
    EXPECT_EQ(nansouty_on("lvov left-light-1").choices(), "countercharge, square 073, stand");
    EXPECT_EQ(nansouty_on("left-light-1 advance-horse").choices(), "countercharge, fall-back, stand");
    EXPECT_EQ(nansouty_on("left-light-1 6th-foot").choices(), "countercharge, stand");
    EXPECT_EQ(nansouty_on("cossacks-1").choices(), "fall-back, stand");
    EXPECT_EQ(nansouty_on("cossacks-1").refusal("countercharge"), "area.charge.reaction");
}

TEST(ChargeReaction, ASquareNeedsAMoraleCheckWithTwoAddedIfFlanked) {
    EXPECT_EQ(nansouty_on("lvov").act("square 073: 4 / 1*4 / 1").where("lvov"), "073 square");
    EXPECT_EQ(nansouty_on("lvov").act("square 073: 5 / 1*4 / 1*6").where("lvov"), "073");
    EXPECT_EQ(nansouty_on("lvov>083").act("square 073: 2 / 1*4 / 1").where("lvov"), "073 square");
    EXPECT_EQ(nansouty_on("lvov>083").act("square 073: 3 / 1*2 / 1*6").where("lvov"), "073");
}

TEST(ChargeReaction, ACounterchargeIsFoughtAsAnAssault) {
    const Trial game = nansouty_on("lvov left-light-1");
    Trial met = game.after("countercharge: 4 / 6 1*3 / 1*5");
    EXPECT_EQ(working(met), "7 -> 4 on 6, 9 -> 5 on 6");
    EXPECT_EQ(met.choices(), "fall-back, stand");
    EXPECT_EQ(met.act("stand: 1").at("073"), "left-light-1/1 lvov");
    EXPECT_EQ(met.at("066"), "nansouty-1 nansouty-2");
    EXPECT_EQ(working(game.after("countercharge: 5 1...")), "8 -> 4 on 6, 12 -> 6 on 6");
}

TEST(ChargeReaction, CavalryThatEvadesLeavesTheAreaToTheChargers) {
    const Trial game = nansouty_on("left-light-1");
    const Trial evaded = game.after("fall-back: 4; retreat left-light-1 083");
    EXPECT_EQ(evaded.where("left-light-1"), "083");
    EXPECT_EQ(evaded.at("073"), "nansouty-1 nansouty-2");
    EXPECT_EQ(evaded.to_act(), "dice");
    EXPECT_EQ(game.after("fall-back: 5 1...").rolls(), "1 on 6, 6 on 6");
}

TEST(ChargeOutcome, ADefenderWhoLostMoreStepsIsDrivenOffAndTheChargersMustEnter) {
    const Trial game = nansouty_on("lvov").act("stand: 1*4 / 6 1*5; retreat lvov 083");
    EXPECT_TRUE(game.cited("area.charge.outcome"));
    EXPECT_EQ(game.where("lvov"), "083/1");
    EXPECT_EQ(game.at("073"), "nansouty-1 nansouty-2");
}

TEST(ChargeOutcome, AnEmptiedAreaIsASuccessWhateverTheChargersLost) {
    const Trial game =
        ready("047 nansouty-1 nansouty-2, 073 8th-heavy").act("charge 047 066 073: 6; lose nansouty-1: 6 1*3");
    EXPECT_EQ(game.at("073"), "nansouty-1/1 nansouty-2");
}

TEST(ChargeOutcome, OtherwiseTheChargersGoBackOneAreaOrStayIfTheyBeganAdjacent) {
    const Trial game = nansouty_on("lvov").act("stand: 6 1*3; lose nansouty-1: 6 1*3");
    EXPECT_EQ(game.at("059"), "nansouty-1/1 nansouty-2");
    EXPECT_EQ(game.where("lvov"), "073/1");
    EXPECT_EQ(ready("059 latour-1, 073 lvov").act("charge 059 066 073: 1...").where("latour-1"), "059");
    EXPECT_EQ(ready("066 latour-1, 073 lvov").act("charge 066 066 073: 1...").where("latour-1"), "066");
}

TEST(ChargeOutcome, ASquareIsNotDrivenOff) {
    const Trial game = nansouty_on("lvov").act("square 073: 1 / 1*4 / 6");
    EXPECT_EQ(game.where("lvov"), "073/1 square");
    EXPECT_EQ(game.where("nansouty-1"), "059");
}

TEST(ChargeOutcome, ALeaderWhoLendsHisRatingRidesWithIt) {
    Trial game = ready("047 grouchy nansouty-1, 073 militia");
    EXPECT_EQ(game.act("charge 047 066 073; lend grouchy: 1 / 6 1*3").at("073"), "grouchy nansouty-1");
}

TEST(ChargeOutcome, ALeaderWhoRodeWithItDoesNotMoveAgain) {
    const Trial game = ready("047 grouchy nansouty-1, 073 militia, 001 nansouty-2");
    EXPECT_EQ(game.after("charge 047 066 073; lend grouchy: 1 / 6 1*3").refusal("move grouchy 066"), "area.turn");
    EXPECT_EQ(game.after("charge 047 066 073: 1 / 6 1*2").refusal("move grouchy 059"), "allowed");
}

TEST(Pursuit, AfterAMoraleCheckTheChargersRollOnceMoreUndoubledWithNoBonusOrReply) {
    const Trial game = nansouty_on("titov/3>083").act("stand: 1 / 6 1*5; retreat titov 083");
    const Trial pursued = game.after("pursue: 5 / 5 5 6");
    EXPECT_EQ(working(pursued), "6 -> 3 on 6");
    EXPECT_TRUE(pursued.cited("area.charge.pursuit"));
    EXPECT_EQ(pursued.where("titov"), "lost");
    EXPECT_EQ(pursued.where("nansouty-1"), "073");
    EXPECT_EQ(game.after("pursue: 5 / 5 5 5").to_act(), "dice");
    EXPECT_EQ(game.after("pursue: 6").where("titov"), "083/4");
    EXPECT_EQ(game.after("done").where("titov"), "083/4");
}

TEST(Pursuit, StopsAtWaterWoodsAndVillages) {
    EXPECT_EQ(nansouty_on("lvov").act("stand: 1*4 / 6 1*5; retreat lvov 074").to_act(), "dice");
    const Trial game = ready("067 nansouty-1, 060 lvov").act("charge 067 067 060: 1*4 / 6 1 1");
    EXPECT_EQ(game.after("retreat lvov 048").to_act(), "dice");
    EXPECT_EQ(game.after("retreat lvov 061").to_act(), "dice");
}

}  // namespace
}  // namespace vedette::area::cases
