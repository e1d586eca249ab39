#include <gtest/gtest.h>

#include "rules/area/fights.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// The 11-5 of Marchand assaults the 7-4 of Lvov, which in the open is 12 against 7.
std::string across(const std::string& from, const std::string& to, const Options& options = {}) {
    return dice_of(from + " marchand, " + to + " lvov", "assault " + from + " " + to, options);
}

/// Another assault for VI Corps, far away, so that its activation does not end by itself.
constexpr const char* skirmish = ", 001 latour-3, 015 uvarov-6";

TEST(Facing, ALongUnitAssaultsOnlyToItsFront) {
    // From 073, area 067 is 59 degrees from 066, and 065 is 82.
    const Trial game = ready("073 marchand>066, 066 uvarov-6, 067 uvarov-7, 065 uvarov-8, 083 militia");
    EXPECT_EQ(game.choices("assault 073"), "066, 067");
    EXPECT_EQ(game.refusal("assault 073 065"), "area.facing");
    EXPECT_EQ(game.after("face marchand 083").choices("assault 073"), "083");
    EXPECT_EQ(ready("073 latour-1, 066 uvarov-6, 083 militia").choices("assault 073"), "066, 083");
}

TEST(Facing, AFlankedUnitCountsHalfAndIsEasierToHit) {
    EXPECT_EQ(dice_of("066 marchand, 073 essen>067", "assault 066 073"), "11 -> 6 on 6, 9 -> 5 on 6");
    Trial game = ready("066 marchand, 073 essen>065 right-heavy");
    EXPECT_EQ(working(game.act("assault 066 073: 1...")), "11 -> 6 on 5, 6.5 -> 4 on 6");
    EXPECT_TRUE(game.cited("area.facing.flanks"));
    EXPECT_EQ(dice_of("066 marchand, 083 latour-1, 073 essen>066", "assault 066 073; join 083"),
              "13 -> 7 on 5, 4.5 -> 3 on 6");
}

TEST(Facing, SmallCountersAndUnitsInVillagesHaveNoFlanks) {
    EXPECT_EQ(dice_of("066 marchand, 073 essen/3>083", "assault 066 073"), "13 -> 7 on 6, 3 -> 2 on 6");
    EXPECT_EQ(dice_of("049 marchand, 048 lvov>059", "assault 049 048"), "8.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(dice_of("084 marchand, 100 lvov>103", "assault 084 100"), "11 -> 6 on 6, 3.5 -> 2 on 6");
    EXPECT_EQ(dice_of("041 marchand, 037 lvov>026", "assault 041 037"), "11 -> 6 on 5, 3.5 -> 2 on 6");
}

TEST(Facing, AUnitThatAdvancesBetweenEnemiesChoosesWhichToFace) {
    Trial game = ready("066 marchand, 073 militia, 065 uvarov-6, 074 uvarov-7");
    game.act("face marchand 065; assault 066 073: 6 1*6 / 1; stand: 1; advance marchand");
    EXPECT_EQ(game.after("face marchand 067").facing("marchand"), "067");
    EXPECT_EQ(game.refusal("face marchand 059"), "area.facing");
}

TEST(Terrain, BuildingsSteadyTheDefenderAndVillagesWeakenTheAssault) {
    EXPECT_EQ(across("066", "073"), "12 -> 6 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("041", "037"), "11 -> 6 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("049", "048"), "8.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("084", "100"), "11 -> 6 on 6, 3.5 -> 2 on 6");
    EXPECT_EQ(across("048", "049"), "12 -> 6 on 6, 7 -> 4 on 6");
}

TEST(Terrain, ARiseSteadiesTheDefenderAgainstAttackersBelowButAddsNothingToAVillage) {
    EXPECT_EQ(across("059", "034"), "11 -> 6 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("036", "034"), "12 -> 6 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("058", "051"), "8.25 -> 5 on 6, 7 -> 4 on 6");
}

TEST(Terrain, CavalryOfBothSidesCountsHalfInAFightForAVillage) {
    Trial game = ready("049 latour-1 latour-2, 048 left-light-1 left-light-2");
    EXPECT_EQ(working(game.act("assault 049 048: 1...")), "2 -> 1 on 6, 3 -> 2 on 6");
    EXPECT_TRUE(game.cited("area.terrain"));
    EXPECT_EQ(dice_of("048 latour-1 latour-2, 049 left-light-1", "assault 048 049"), "4 -> 2 on 6, 2 -> 1 on 6");
}

TEST(Edges, WaterAndSlopesWeakenTheAssault) {
    EXPECT_EQ(across("060", "066"), "6.5 -> 4 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("073", "074"), "6.5 -> 4 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("048", "059"), "9.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("100", "097"), "9.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("100", "102"), "6.5 -> 4 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("100", "101"), "6.5 -> 4 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("109", "119"), "9.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("119", "109"), "12 -> 6 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("065", "055"), "8.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_TRUE(ready("060 marchand, 066 lvov").act("assault 060 066: 1...").cited("area.terrain.edges"));
}

TEST(Edges, OnlyTheLowestFactorCounts) {
    EXPECT_EQ(across("059", "048"), "8.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("102", "100"), "5.5 -> 3 on 6, 3.5 -> 2 on 6");
}

TEST(Edges, ThereIsNoAssaultOverAnUnbridgedRiver) {
    EXPECT_EQ(ready(std::string("084 marchand, 101 lvov") + skirmish).refusal("assault 084 101"), "area.assault");
    EXPECT_EQ(ready(std::string("100 marchand, 101 lvov, hit upper-pontoon") + skirmish).refusal("assault 100 101"),
              "area.assault");
}

TEST(Edges, AttachedGunsCountOnlyWhereTheyCouldCross) {
    EXPECT_EQ(dice_of("060 marchand +vi-foot, 066 lvov", "assault 060 066"), "6.5 -> 4 on 6, 7 -> 4 on 6");
    EXPECT_EQ(dice_of("048 marchand +vi-foot, 059 lvov", "assault 048 059"), "10.75 -> 6 on 6, 7 -> 4 on 6");
}

TEST(Woods, FrenchInfantryLosesAQuarterAndEverythingElseHalf) {
    Trial game = ready("077 essen, 068 marchand vi-foot");
    EXPECT_EQ(working(game.act("assault 077 068: 1...")), "4.5 -> 3 on 6, 9.25 -> 5 on 6");
    EXPECT_TRUE(game.cited("friedland.24.2"));
    EXPECT_EQ(dice_of("077 dombrowski, 068 lvov", "assault 077 068"), "5.25 -> 3 on 6, 3.5 -> 2 on 6");
    EXPECT_EQ(dice_of("068 latour-1, 077 lvov", "assault 068 077"), "1 -> 1 on 6, 3.5 -> 2 on 6");
}

TEST(Woods, ByOptionADefenderInTheOpenIsNotReduced) {
    EXPECT_EQ(across("068", "077", {{"woods", "both-sides"}}), "9.25 -> 5 on 6, 3.5 -> 2 on 6");
    EXPECT_EQ(across("068", "077", {{"woods", "refined"}}), "9.25 -> 5 on 6, 7 -> 4 on 6");
    EXPECT_EQ(across("077", "068", {{"woods", "refined"}}), "9.25 -> 5 on 6, 3.5 -> 2 on 6");
    EXPECT_TRUE(test::owed_to("friedland.woods", across("068", "077", {{"woods", "refined"}}), across("068", "077")));
}

TEST(Woods, ReduceTheDefenderOnlyFromTheLeadArea) {
    const std::string pieces = "068 marchand, 043 bisson, 077 lvov>068";
    EXPECT_EQ(dice_of(pieces, "assault 068 077; join 043"), "20.25 -> 11 on 6, 3.5 -> 2 on 6");
    EXPECT_EQ(dice_of(pieces, "assault 043 077; join 068"), "20.25 -> 11 on 6, 7 -> 4 on 6");
}

TEST(Town, AbsorbsOneHitInEveryCombat) {
    Trial game = ready("084 marchand vi-foot, 100 lvov");
    game.act("bombard vi-foot 100: 6; assault 084 100: 6 1*5 / 1*2");
    EXPECT_EQ(game.where("lvov"), "100");
    const auto shelled = [](const std::string& toml) {
        return ready(Case{.toml = toml, .pieces = "084 vi-foot, 100 lvov"})
            .act("bombard vi-foot 100: 6")
            .events<Attacked>()
            .at(0)
            .absorbed;
    };
    EXPECT_TRUE(test::owed_to("friedland.21", shelled(""), shelled("terrain.town.absorbs = 0")));
}

TEST(Town, MakesRetreatOptional) {
    const Trial game = ready("084 marchand, 100 titov").act("assault 084 100: 6*4 1 1 / 1*3");
    EXPECT_EQ(game.after("stand").where("titov"), "100/3");
    EXPECT_EQ(game.after("fall-back; retreat titov 102").where("titov"), "102/2");
}

TEST(Town, SheltersOccupantsWhoAttackOutOfIt) {
    EXPECT_EQ(ready("100 marchand, 084 essen").act("assault 100 084: 1*6 / 6*3 1*2; stand").where("marchand"), "100/2");
}

TEST(Town, DoesNotShelterAnAttackThatAlsoComesFromTheOpen) {
    for (const std::string attack : {"assault 083 084; join 100", "assault 100 084; join 083"}) {
        Trial game = ready("083 bisson, 100 latour-1, 084 essen>097");
        EXPECT_EQ(game.act(attack + ": 1*4 / 6 1*4; stand: 1").where("bisson"), "083/1");
    }
}

TEST(Sortlack, HalvesAssaultsAndFireAndQuartersCharges) {
    EXPECT_EQ(across("078", "085"), "5.5 -> 3 on 6, 7 -> 4 on 6");
    EXPECT_EQ(dice_of("078 vi-foot, 085 lvov", "bombard vi-foot 085"), "2 -> 1 on 6");
    EXPECT_EQ(dice_of("078 nansouty-1 nansouty-2, 085 lvov", "charge 078 078 085"), "7 -> 4 on 6, 3 -> 2 on 6");
    EXPECT_EQ(ready("078 vi-foot marchand, 076 lvov").refusal("bombard vi-foot 076"), "area.bombardment.sight");
    EXPECT_TRUE(test::owed_to("friedland.21.5", across("078", "085"), across("049", "048")));
}

TEST(Sortlack, IsSlowToEnterAndCramped) {
    EXPECT_EQ(ready("075 marchand").refusal("move marchand 076"), "area.move");
    EXPECT_EQ(ready("075 marchand, 085 latour-1 vi-horse").refusal("move marchand 085"), "allowed");
    EXPECT_EQ(ready("075 marchand, 085 latour-1 vi-foot").refusal("move marchand 085"), "friedland.22");
    EXPECT_EQ(dice_of("078 vi-foot, 085 essen", "bombard vi-foot 085"), "2 -> 1 on 6");
    EXPECT_EQ(dice_of("078 vi-foot, 085 titov", "bombard vi-foot 085"), "2 -> 1 on 5");
}

TEST(FordFight, UnitsInItDefendAtHalfAndAreEasierToHit) {
    EXPECT_EQ(dice_of("096 marchand, wading lvov>111", "assault 096 ford"), "12 -> 6 on 5, 3.5 -> 2 on 6");
    EXPECT_EQ(dice_of("111 vi-foot, wading lvov", "bombard vi-foot ford"), "4 -> 2 on 5");
    Trial both = ready("096 marchand, 111 bisson, wading lvov");
    EXPECT_EQ(working(both.act("assault 096 ford; join 111: 1...")), "23 -> 12 on 4, 3.5 -> 2 on 6");
    EXPECT_TRUE(both.cited("friedland.23.24"));
}

TEST(FordFight, ByOptionItsBonusIsAddedToAnother) {
    const auto guards = [](const std::string& script, const std::string& stacks) {
        return dice_of("096 old-guard, 111 fusiliers, wading lvov", script, {{"ford-bonus-stacks", stacks}});
    };
    EXPECT_EQ(guards("assault 096 ford", "off"), "10 -> 5 on 5, 3.5 -> 2 on 6");
    EXPECT_EQ(guards("assault 096 ford", "on"), "10 -> 5 on 4, 3.5 -> 2 on 6");
    EXPECT_EQ(guards("assault 096 ford; join 111", "off"), "15 -> 8 on 4, 3.5 -> 2 on 6");
    EXPECT_EQ(guards("assault 096 ford; join 111", "on"), "15 -> 8 on 3, 3.5 -> 2 on 6");
}

TEST(FordFight, ABombardmentNeverHasMoreThanPlusTwo) {
    EXPECT_EQ(dice_of("096 i-foot-1 senarmont pernety, wading lvov", "bombard i-foot-1 ford",
                      {{"ford-bonus-stacks", "on"}, {"senarmont-stacks", "on"}}),
              "4 -> 2 on 4");
}

TEST(FordFight, UnitsInItDoNotAttack) {
    const Trial game = ready("wading lvov 6th-foot, 096 marchand, 001 markov, 015 polenz");
    EXPECT_EQ(game.refusal("bombard 6th-foot 096"), "area.bombardment");
    EXPECT_EQ(game.refusal("assault ford 096"), "area.ford");
}

TEST(ScenarioOne, TheTownAndItsBridgeDoNotWeakenCavalry) {
    Trial game({.scenario = "friedland-1", .pieces = "102 gallitzin-2 gallitzin-3, 100 hussars"});
    EXPECT_EQ(dice_of(game.act("go 102"), "assault 102 100"), "7 -> 4 on 5, 1 -> 1 on 6");
}

TEST(Woods, HalveGunsThatFireOutOfThemOnce) {
    EXPECT_EQ(dice_of("068 6th-foot, 077 marchand", "bombard 6th-foot 077"), "2 -> 1 on 6");
    EXPECT_EQ(dice_of("074 6th-foot, 077 marchand", "bombard 6th-foot 077"), "4 -> 2 on 6");
    EXPECT_EQ(dice_of("068 vi-foot, 069 lvov", "bombard vi-foot 069"), "2 -> 1 on 6");
}

TEST(FordFight, GunsAtBothItsEndsHavePlusTwo) {
    const std::string fire = "bombard vi-foot ford; bombard vi-horse ford";
    EXPECT_EQ(dice_of("096 vi-foot, 111 vi-horse, wading lvov", fire), "6 -> 3 on 4");
    EXPECT_EQ(dice_of("096 vi-foot, 110 vi-horse, wading lvov", fire), "5 -> 3 on 5");
}

}  // namespace
}  // namespace vedette::area::cases
