#include <gmock/gmock.h>

#include "rules/area/fights.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// The 11-5 of Marchand assaults these pieces in the open.
std::string marchand_against(const std::string& pieces) {
    return dice_of("066 marchand, 073 " + pieces, "assault 066 073");
}

TEST(Dice, EachStrengthPointIsADieThatHitsOnASix) {
    Trial game = ready(Case{.toml = "rules.halved-dice = false", .pieces = "066 marchand, 073 essen"});
    game.act("assault 066 073: 6 6 5*9 / 6 6 5*7; stand; stand");
    EXPECT_EQ(game.rolls(), "11 on 6, 9 on 6");
    EXPECT_TRUE(game.cited("area.dice"));
    EXPECT_EQ(game.where("marchand"), "066/2");
    EXPECT_EQ(game.where("essen"), "073/2");
}

TEST(Dice, TheWholeSumIsHalvedOnceRoundingUp) {
    EXPECT_EQ(marchand_against("essen"), "11 -> 6 on 6, 9 -> 5 on 6");
    EXPECT_EQ(dice_of("066 marchand bisson, 073 essen", "assault 066 073"), "22 -> 11 on 6, 9 -> 5 on 5");
    EXPECT_EQ(dice_of("066 hussars saxon-light, 073 lvov", "charge 066 066 073"), "7 -> 4 on 6, 2 -> 1 on 6");
    EXPECT_EQ(dice_of("059 guard-horse-1 guard-horse-2, 073 lvov", "bombard-all 059 073"), "2 -> 1 on 6");
}

TEST(Dice, TheLancerBonusCountsAsStrengthByOption) {
    const Options on{{"lancer-bonus", "on"}};
    const std::string pieces = "073 uvarov-5, 066 latour-1";
    EXPECT_EQ(dice_of(pieces, "assault 073 066", {{"lancer-bonus", "off"}}), "2 -> 1 on 6, 2 -> 1 on 6");
    EXPECT_EQ(dice_of(pieces, "assault 073 066", on), "3 -> 2 on 6, 2 -> 1 on 6");
    EXPECT_EQ(dice_of("041 uvarov-5, 037 latour-1", "charge 041 041 037", on), "2 -> 1 on 6, 1.5 -> 1 on 6");
    EXPECT_EQ(dice_of("066 latour-1, 073 uvarov-5", "assault 066 073", on), "2 -> 1 on 6, 3 -> 2 on 6");
}

TEST(Dice, TheLancerBonusIsNotCountedForDensityOrStacking) {
    const Options on{{"lancer-bonus", "on"}};
    Trial game = ready("073 marchand, 083 titov uvarov-5 8th-foot", on);
    EXPECT_EQ(working(game.act("assault 073 083: 1...")), "11 -> 6 on 6, 14 -> 7 on 6");
    EXPECT_TRUE(game.cited("friedland.lancers"));
    const std::string eighteen = "083 titov 3rd-heavy 3rd-foot 7th-foot 8th-heavy";
    EXPECT_EQ(ready("082 uvarov-5, " + eighteen, on).refusal("move uvarov-5 083"), "allowed");
}

TEST(AreaMorale, TheHigherAddsTheDifferenceUpToTwoInAnAssault) {
    EXPECT_EQ(marchand_against("lvov"), "12 -> 6 on 6, 7 -> 4 on 6");
    EXPECT_EQ(marchand_against("baggovut/1"), "13 -> 7 on 6, 3 -> 2 on 6");
    EXPECT_EQ(marchand_against("titov/4"), "13 -> 7 on 5, 2 -> 1 on 6");
    EXPECT_EQ(dice_of("066 polenz, 073 essen", "assault 066 073"), "6 -> 3 on 6, 10 -> 5 on 6");
    EXPECT_EQ(dice_of("066 nansouty-1, 073 baggovut/1", "charge 066 066 073"), "3 -> 2 on 6, 6 -> 3 on 6");
    EXPECT_TRUE(ready("066 marchand, 073 lvov").act("assault 066 073: 1...").cited("area.morale"));
}

TEST(AreaMorale, IsThatOfTheLargestLongUnit) {
    EXPECT_EQ(marchand_against("olsufiev markov"), "12 -> 6 on 6, 18 -> 9 on 6");
    EXPECT_EQ(marchand_against("olsufiev titov"), "11 -> 6 on 6, 20 -> 10 on 6");
    EXPECT_EQ(marchand_against("baggovut/1 russian-guard-heavy"), "13 -> 7 on 6, 6 -> 3 on 6");
}

TEST(AreaMorale, WithNoLongUnitIsTheMeanOfTheTroopsAndThreeForGunsAlone) {
    EXPECT_EQ(marchand_against("left-light-1 russian-guard-light"), "11 -> 6 on 6, 4 -> 2 on 6");
    EXPECT_EQ(marchand_against("left-light-1 left-light-2 russian-guard-light"), "12 -> 6 on 6, 6 -> 3 on 6");
    EXPECT_EQ(marchand_against("russian-guard-light 8th-heavy"), "11 -> 6 on 6, 4 -> 2 on 6");
    EXPECT_EQ(marchand_against("8th-heavy"), "13 -> 7 on 6, 2 -> 1 on 6");
}

TEST(AreaMorale, TheAttackerUsesHisLeadArea) {
    const std::string pieces = "066 verdier, 065 polenz, 073 russian-guard-light";
    EXPECT_EQ(dice_of(pieces, "assault 066 073; join 065"), "17 -> 9 on 6, 2 -> 1 on 6");
    EXPECT_EQ(dice_of(pieces, "assault 065 073; join 066"), "17 -> 9 on 6, 3 -> 2 on 6");
}

TEST(Modifiers, ADenseAreaIsEasierToHit) {
    EXPECT_EQ(dice_of("073 marchand, 083 titov 3rd-heavy 8th-foot", "assault 073 083"), "11 -> 6 on 6, 13 -> 7 on 6");
    EXPECT_EQ(dice_of("073 marchand, 083 titov 3rd-heavy 3rd-foot", "assault 073 083"), "11 -> 6 on 5, 14 -> 7 on 6");
    EXPECT_EQ(dice_of("058 dupont, 065 essen", "assault 058 065"), "14 -> 7 on 6, 9 -> 5 on 5");
    EXPECT_EQ(dice_of("066 lapisse, 058 dupont, 065 essen>058", "assault 066 065; join 058"),
              "26 -> 13 on 6, 9 -> 5 on 5");
    EXPECT_EQ(dice_of("073 latour-1, 083 titov 3rd-heavy 3rd-foot", "charge 073 073 083"), "12 -> 6 on 6, 4 -> 2 on 5");
}

TEST(Modifiers, AnEnemyWithMoraleTwoIsEasierToHitButNotForGuns) {
    EXPECT_EQ(dice_of("073 titov/4, 066 marchand", "assault 073 066"), "2 -> 1 on 6, 13 -> 7 on 5");
    EXPECT_EQ(dice_of("066 latour-1, 073 titov/4", "charge 066 066 073"), "2 -> 1 on 6, 4 -> 2 on 5");
    EXPECT_EQ(dice_of("066 vi-foot, 073 titov/4", "bombard vi-foot 073"), "4 -> 2 on 6");
}

TEST(Modifiers, WithPlusOneFivesHit) {
    Trial game = ready("066 marchand, 073 cossacks-1 cossacks-2 uvarov-7");
    game.act("assault 066 073: 5 4*6 / 5 5 5");
    EXPECT_EQ(game.events<Attacked>().at(0).hits, 1);
    EXPECT_EQ(game.events<Attacked>().at(1).hits, 0);
    EXPECT_TRUE(game.cited("area.dice.modifiers"));
}

TEST(Modifiers, NeverComeToMoreThanPlusOne) {
    EXPECT_EQ(dice_of("073 marchand latour-1, 083 titov>097 3rd-heavy 3rd-foot", "assault 073 083"),
              "13 -> 7 on 5, 9 -> 5 on 6");
    Trial guns = ready("055 vi-foot pernety, 083 titov 3rd-heavy 3rd-foot, square 083");
    EXPECT_EQ(working(guns.act("bombard vi-foot 083: 1 1")), "4 -> 2 on 5");
    EXPECT_TRUE(guns.cited("friedland.21.8"));
    EXPECT_EQ(dice_of("094 vi-foot, 096 lvov", "bombard vi-foot 096"), "4 -> 2 on 6");
    EXPECT_EQ(dice_of("096 vi-foot, 094 lvov", "bombard vi-foot 094"), "4 -> 2 on 6");
}

TEST(CombinedArms, ALongUnitWithCavalryOfItsCorpsHasPlusOneInAttack) {
    Trial game = ready("066 marchand latour-1, 073 titov right-heavy");
    EXPECT_EQ(working(game.after("assault 066 073: 1...")), "13 -> 7 on 5, 12 -> 6 on 6");
    EXPECT_TRUE(game.after("assault 066 073: 1...").cited("area.dice.combined-arms"));
    EXPECT_EQ(dice_of(game, "assault 066 073; withhold latour-1"), "11 -> 6 on 6, 12 -> 6 on 6");
    EXPECT_EQ(dice_of("041 marchand latour-1, 037 lvov", "assault 041 037"), "13 -> 7 on 5, 7 -> 4 on 6");
}

TEST(CombinedArms, NeedsOneAreaALongUnitAndOpenGround) {
    EXPECT_EQ(dice_of("066 marchand, 058 latour-1, 065 essen>058", "assault 066 065; join 058"),
              "13 -> 7 on 6, 9 -> 5 on 6");
    EXPECT_EQ(dice_of("066 verdier/4 saxon-heavy, 073 lvov", "assault 066 073"), "5 -> 3 on 6, 7 -> 4 on 6");
    EXPECT_EQ(dice_of("066 marchand latour-1, 067 essen", "assault 066 067"), "6.5 -> 4 on 6, 9 -> 5 on 6");
    EXPECT_EQ(dice_of("049 marchand latour-1, 048 lvov", "assault 049 048"), "9.25 -> 5 on 6, 7 -> 4 on 6");
}

TEST(CombinedArms, CossacksDoNotGiveIt) {
    const Trial game = ready(Case{.toml = "army.russian.divisions.cossacks.in = 'right-wing'",
                                  .pieces = "073 titov cossacks-1, 066 marchand"});
    EXPECT_EQ(dice_of(game, "assault 073 066"), "12 -> 6 on 6, 11 -> 6 on 6");
}

TEST(CombinedArms, TheRussiansNeedCavalryOfTheSameWing) {
    EXPECT_EQ(dice_of("073 titov right-heavy, 066 marchand", "assault 073 066"), "12 -> 6 on 5, 11 -> 6 on 6");
    EXPECT_EQ(marchand_against("titov uvarov-2"), "11 -> 6 on 6, 12 -> 6 on 6");
}

TEST(CombinedArms, CavalryOfAnotherWingInTheStackFightsWithoutTheBonus) {
    const Trial game(
        {.pieces = "073 bennigsen gortchakov titov right-heavy uvarov uvarov-2, 083 uvarov-5, 066 marchand"});
    const Trial infantry = game.after("roll russian: 2; activate 3rd-division");
    EXPECT_EQ(infantry.choices("combine"), "right-cavalry, uvarov-first");
    const std::string attack = "; assault 073 066";
    EXPECT_EQ(dice_of(infantry, "combine uvarov-first" + attack), "12 -> 6 on 6, 11 -> 6 on 6");
    EXPECT_EQ(infantry.after("combine uvarov-first").refusal("move uvarov 083"), "allowed");
    EXPECT_EQ(dice_of(game, "roll russian: 2; activate uvarov-first; combine 3rd-division" + attack),
              "12 -> 6 on 6, 11 -> 6 on 6");
    EXPECT_EQ(game.after("roll russian: 3; activate 3rd-division").choices("combine"), "");
    EXPECT_TRUE(test::owed_to("friedland.25.6-combined-arms", dice_of(infantry, "combine uvarov-first" + attack),
                              dice_of(infantry, "combine right-cavalry" + attack)));
}

TEST(CombinedArms, RussianCavalryJoinsADivisionOnATwoOrByOption) {
    const auto game = [](const std::string& joins) {
        return Trial({.options = {{"cavalry-joins", joins}},
                      .toml = std::string(all_in_command),
                      .pieces = "073 titov right-heavy uvarov-2, 066 marchand"});
    };
    const std::string one_division = "roll russian: 3; activate 3rd-division";
    EXPECT_EQ(game("off").after(one_division).choices("combine-cavalry"), "");
    EXPECT_EQ(dice_of(game("off"), one_division + "; assault 073 066"), "10 -> 5 on 6, 11 -> 6 on 6");
    EXPECT_EQ(dice_of(game("off"), "roll russian: 2; activate 3rd-division; combine right-cavalry; assault 073 066"),
              "12 -> 6 on 5, 11 -> 6 on 6");
    EXPECT_EQ(game("on").after(one_division).choices("combine-cavalry"), "right-heavy");
    EXPECT_EQ(dice_of(game("on"), one_division + "; combine-cavalry right-heavy; assault 073 066"),
              "12 -> 6 on 5, 11 -> 6 on 6");
}

TEST(Guards, GuardInfantryHasPlusOneInAttackAndDefence) {
    Trial game = ready("066 old-guard, 073 essen");
    EXPECT_EQ(working(game.act("assault 066 073: 1...")), "9 -> 5 on 5, 9 -> 5 on 6");
    EXPECT_TRUE(game.cited("area.dice.guards"));
    EXPECT_EQ(marchand_against("mallutin"), "11 -> 6 on 6, 9 -> 5 on 5");
    EXPECT_EQ(dice_of("066 latour-1, 073 mallutin", "charge 066 066 073"), "8 -> 4 on 5, 4 -> 2 on 6");
}

TEST(Investment, LongInfantryOnTwoSidesOfATownGivesABonusThoughOnlyOneAttacks) {
    Trial game = ready("084 marchand, 094 verdier, 100 essen");
    EXPECT_THAT(working(game.act("assault 084 100: 1...")), testing::HasSubstr(" on 5, "));
    EXPECT_TRUE(game.cited("area.dice.invested"));
    for (const char* pieces :
         {"084 marchand, 100 essen", "084 marchand, 094 hussars, 100 essen", "084 marchand, 083 verdier, 100 essen"})
        EXPECT_THAT(dice_of(pieces, "assault 084 100"), testing::HasSubstr(" on 6, ")) << pieces;
    EXPECT_THAT(dice_of("060 marchand, 049 verdier, 048 essen", "assault 060 048"), testing::HasSubstr(" on 6, "));
}

TEST(Investment, OnlyInfantryHoldsAStormedTown) {
    const std::string garrison = "084 marchand, 100 baggovut 6th-foot left-light-1";
    const std::string three_hits = "assault 084 100: 6 6 6 1...; stand";
    EXPECT_EQ(ready(garrison + ", 094 verdier").act(three_hits).at("100"), "");
    EXPECT_NE(ready(garrison).act(three_hits).at("100"), "");
}

TEST(Guards, GuardCavalryAndGrenadiersDoNotGiveTheBonus) {
    EXPECT_EQ(dice_of("066 french-guard-heavy, 073 essen", "assault 066 073"), "4 -> 2 on 6, 9 -> 5 on 6");
    EXPECT_EQ(dice_of("066 oudinot, 073 osterman", "assault 066 073"), "15 -> 8 on 6, 9 -> 5 on 6");
}

TEST(Guards, ByOptionTheJagerTakesTheFirstHitOfAnAttackWithItsBonus) {
    const std::string pieces = "073 olsufiev guard-jager, 066 marchand, released";
    const std::string hit = ": 1*6 / 6 1*5; stand: 1";
    const Options on{{"jager-first-hit", "on"}};
    EXPECT_EQ(ready(pieces, {{"jager-first-hit", "off"}}).act("assault 073 066" + hit).at("073"),
              "guard-jager olsufiev/1");
    EXPECT_EQ(ready(pieces, on).act("assault 073 066" + hit).at("073"), "guard-jager/1 olsufiev");
    const Trial waived = ready(pieces, on).act("assault 073 066; waive-guards" + hit);
    EXPECT_EQ(waived.rolls(), "6 on 6, 6 on 6");
    EXPECT_EQ(waived.at("073"), "guard-jager olsufiev/1");
    Trial defending = ready("066 marchand, 073 olsufiev guard-jager", on);
    EXPECT_EQ(defending.act("assault 066 073: 6 1*5 / 1*6; stand: 1").at("073"), "guard-jager olsufiev/1");
}

TEST(Grenadiers, InDefenceHavePlusOneMoraleAndOneDieAfterHalving) {
    Trial game = ready("073 titov, 066 oudinot");
    EXPECT_EQ(working(game.act("assault 073 066: 1...")), "10 -> 5 on 6, 16 -> 9 on 6");
    EXPECT_TRUE(game.cited("friedland.24.1-defence"));
    EXPECT_EQ(dice_of("073 right-heavy, 066 oudinot", "charge 073 073 066"), "15 -> 9 on 6, 4 -> 2 on 6");
    EXPECT_EQ(dice_of(ready_at_dawn("073 titov, 066 ruffin conroux"), "assault 073 066"), "10 -> 5 on 6, 9 -> 6 on 6");
    EXPECT_EQ(dice_of(ready_at_dawn("073 titov, 066 albert"), "assault 073 066"), "10 -> 5 on 6, 4 -> 3 on 6");
    EXPECT_EQ(marchand_against("osterman"), "11 -> 6 on 6, 9 -> 5 on 6");
}

TEST(Grenadiers, MakeTheDefenderDecideFirstUnlessHeHasGuardsOrGrenadiers) {
    const auto first = [](const std::string& pieces, const std::string& dice) {
        return ready(pieces).act("assault 066 073: " + dice).to_act();
    };
    EXPECT_EQ(first("066 oudinot, 073 essen", "6 1*7 / 6 6 1*3"), "russian");
    EXPECT_EQ(first("066 dupont, 073 essen", "6 1*6 / 6 6 1*3"), "french");
    EXPECT_EQ(first("066 oudinot, 073 osterman", "6 1*7 / 6 6 1*3"), "french");
    EXPECT_EQ(first("066 oudinot, 073 essen guard-jager", "6 1*7 / 6 6 1*4"), "french");
    EXPECT_TRUE(test::owed_to("friedland.24.1-attack", first("066 oudinot, 073 essen", "6 1*7 / 6 6 1*3"),
                              first("066 dupont, 073 essen", "6 1*6 / 6 6 1*3")));
}

TEST(Hits, TheFirstAndEverySecondOneAfterItFallOnALongUnit) {
    Trial game = ready("066 dupont, 073 essen markov right-heavy 8th-foot");
    game.act("assault 066 073: 6*5 1*2 / 6*5 1*5; stand; stand");
    const std::string longs = "essen, markov";
    const std::string all = "8th-foot, essen, markov, right-heavy";
    EXPECT_EQ(game.choices("lose"), longs);
    EXPECT_EQ(game.refusal("lose right-heavy"), "area.hits");
    EXPECT_EQ(game.act("lose essen").choices("lose"), all);
    EXPECT_EQ(game.act("lose right-heavy").choices("lose"), longs);
    EXPECT_EQ(game.act("lose markov").choices("lose"), all);
    EXPECT_EQ(game.act("lose 8th-foot").choices("lose"), longs);
    EXPECT_EQ(game.act("lose essen").at("073"), "essen/2 markov/1 right-heavy/1");
    EXPECT_EQ(game.where("dupont"), "066/5");
}

TEST(Hits, AUnitThatBecomesSmallGivesUpItsGuns) {
    Trial game = ready("066 vi-foot, 073 essen/2 +8th-heavy").act("bombard vi-foot 073: 6 1; stand; go right-wing");
    EXPECT_EQ(game.where("essen"), "073/3");
    EXPECT_EQ(game.refusal("bombard 8th-heavy 066"), "allowed");
}

TEST(Hits, FallOnlyOnUnitsThatFoughtAndAreWastedBeyondTheLastStep) {
    Trial game = ready("066 latour-1 marchand, 073 essen");
    game.act("assault 066 073; withhold marchand: 1 / 6*3 1*2; stand: 1");
    EXPECT_EQ(game.at("066"), "marchand");
    EXPECT_EQ(game.where("latour-1"), "lost");
}

TEST(Guards, TheJagerTakesTheFirstHitBesideOtherGuardsToo) {
    const Trial game =
        ready("073 mallutin guard-jager, 066 marchand", {{"jager-first-hit", "on"}}).act("assault 073 066");
    EXPECT_NE(game.refusal("waive-guards"), "allowed");
    const std::string hit = "done: 1*6 / 6 1*5; stand: 1";
    EXPECT_EQ(game.after(hit).at("073"), "guard-jager/1 mallutin");
    EXPECT_TRUE(
        test::owed_to("friedland.24.3-jager", game.after(hit).at("073"),
                      ready("073 mallutin guard-jager, 066 marchand").act("assault 073 066; " + hit).at("073")));
}

}  // namespace
}  // namespace vedette::area::cases
