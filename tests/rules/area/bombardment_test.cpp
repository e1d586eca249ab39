#include <gtest/gtest.h>

#include "rules/area/fights.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// The Guard's heavy battery, of 2 SP, fires on Lvov.
std::string fire(const std::string& from, const std::string& to) {
    return dice_of(from + " guard-heavy, " + to + " lvov", "bombard guard-heavy " + to);
}

/// Whether it may. The Fusiliers, far away, keep the activation open.
std::string may_fire(const std::string& from, const std::string& to, const std::string& more = "", int turn = 1) {
    return ready(Case{.turn = turn, .pieces = from + " guard-heavy, " + to + " lvov, 001 fusiliers, " + more})
        .refusal("bombard guard-heavy " + to);
}

int hits_on(const Trial& game, const std::string& crossing) {
    return game.position().damage[game.scenario().map.crossings.named(crossing)];
}

TEST(Bombardment, StrengthIsDoubledAtOneAreaAndHalvedAtThreeWithNoReply) {
    EXPECT_EQ(fire("059", "066"), "4 -> 2 on 6");
    EXPECT_EQ(fire("059", "073"), "2 -> 1 on 6");
    EXPECT_EQ(fire("059", "083"), "1 -> 1 on 6");
}

TEST(Bombardment, HeavyGunsReachThreeAreasAndOthersTwo) {
    EXPECT_EQ(may_fire("059", "097"), "area.bombardment");
    const Trial game = ready("059 vi-foot vi-horse, 083 lvov, 065 essen");
    EXPECT_EQ(game.choices("bombard"), "vi-foot 065, vi-horse 065");
}

TEST(Bombardment, InWoodsAndAtNightGunsReachOneArea) {
    EXPECT_EQ(may_fire("068", "077"), "allowed");
    EXPECT_EQ(may_fire("068", "074"), "area.bombardment");
    EXPECT_EQ(may_fire("059", "073", "", 5), "allowed");
    EXPECT_EQ(may_fire("059", "073", "", 6), "area.bombardment");
    EXPECT_EQ(may_fire("059", "066", "", 6), "allowed");
}

TEST(Bombardment, WoodsAndVillagesHalveIt) {
    EXPECT_EQ(fire("077", "068"), "2 -> 1 on 6");
    EXPECT_EQ(fire("049", "048"), "2 -> 1 on 6");
    EXPECT_EQ(fire("084", "100"), "2 -> 1 on 6");
    EXPECT_EQ(fire("041", "037"), "4 -> 2 on 6");
}

TEST(Bombardment, FromARiseHasPlusOneOnLowerGround) {
    EXPECT_EQ(fire("034", "059"), "4 -> 2 on 5");
    EXPECT_EQ(fire("034", "036"), "4 -> 2 on 6");
    EXPECT_EQ(fire("119", "114"), "4 -> 2 on 6");
}

TEST(Bombardment, GunsInContactMustFireOnAnAreaInContact) {
    EXPECT_EQ(may_fire("059", "073", "058 essen"), "area.bombardment");
    EXPECT_EQ(may_fire("084", "077", "101 essen"), "allowed");
}

TEST(Bombardment, AllGunsOnOneTargetMakeOneRoll) {
    const Trial game = ready("059 guard-horse-1, 058 guard-horse-2, 073 lvov, 072 essen");
    EXPECT_EQ(dice_of(game, "bombard guard-horse-1 073; bombard guard-horse-2 073"), "2 -> 1 on 6");
    EXPECT_EQ(dice_of(game, "bombard guard-horse-1 073; bombard guard-horse-2 072"), "1 -> 1 on 6, 1 -> 1 on 6");
}

TEST(Bombardment, GunsThatAreAttachedRoutedOrInSquareDoNotFire) {
    EXPECT_EQ(ready("066 marchand +vi-foot, 073 lvov").refusal("bombard vi-foot 073"), "area.attachment");
    EXPECT_EQ(may_fire("066", "073", "routed guard-heavy"), "area.rout");
    EXPECT_EQ(may_fire("066", "073", "066 old-guard, square 066"), "area.bombardment");
}

TEST(Bombardment, GunsThatFireDoNotMove) {
    const Trial game = ready("059 vi-foot vi-horse, 073 lvov").act("bombard vi-foot 073: 1");
    EXPECT_EQ(game.refusal("move vi-foot 047"), "area.turn");
    EXPECT_EQ(game.refusal("move vi-horse 047"), "allowed");
}

TEST(Bombardment, TheTargetTakesItsHitsWithNoCheckOrRetreatsToCancelSome) {
    const Trial game = ready("066 i-heavy i-foot-1 i-foot-2, 073 titov");
    const Trial three = game.after("bombard-all 066 073: 6*3 1*2");
    EXPECT_EQ(three.after("stand").where("titov"), "073/3");
    EXPECT_EQ(three.after("fall-back; retreat titov 083").where("titov"), "083/2");
    EXPECT_EQ(game.after("bombard-all 066 073: 6*4 1; fall-back; retreat titov 083").where("titov"), "083/2");
    EXPECT_EQ(game.after("bombard-all 066 073: 1*5").to_act(), "dice");
}

TEST(Sight, IsBlockedByWoodsAndVillagesButNotHamlets) {
    EXPECT_EQ(may_fire("077", "069"), "area.bombardment.sight");
    EXPECT_EQ(may_fire("059", "049"), "area.bombardment.sight");
    EXPECT_EQ(may_fire("084", "103"), "area.bombardment.sight");
    EXPECT_EQ(may_fire("041", "026"), "allowed");
}

TEST(Sight, IsBlockedByARiseUnlessEitherEndIsOnOne) {
    EXPECT_EQ(may_fire("065", "082"), "area.bombardment.sight");
    EXPECT_EQ(may_fire("059", "033"), "allowed");
    EXPECT_EQ(may_fire("033", "059"), "allowed");
}

TEST(Sight, IsBlockedByUnitsUnlessTheGunsLookDownOverThem) {
    EXPECT_EQ(may_fire("059", "073", "066 hussars"), "area.bombardment.sight");
    EXPECT_EQ(may_fire("059", "073", "066 ney"), "allowed");
    EXPECT_EQ(may_fire("034", "065", "058 hussars"), "allowed");
    EXPECT_EQ(may_fire("065", "034", "058 hussars"), "area.bombardment.sight");
    EXPECT_EQ(may_fire("033", "059", "034 hussars"), "area.bombardment.sight");
}

TEST(Sight, NeedsOnlyOneOfTheShortestPaths) {
    EXPECT_EQ(may_fire("059", "065", "066 hussars"), "allowed");
    EXPECT_EQ(may_fire("059", "065", "066 hussars, 058 saxon-light"), "area.bombardment.sight");
}

TEST(EastBank, IsEasierToHitFromAcrossTheAlle) {
    for (const auto& [from, to] :
         {std::pair{"084", "101"}, {"100", "102"}, {"094", "103"}, {"076", "109"}, {"094", "112"}, {"098", "120"}}) {
        EXPECT_EQ(fire(from, to), "4 -> 2 on 5") << to;
    }
    EXPECT_EQ(fire("114", "109"), "4 -> 2 on 6");
    EXPECT_EQ(fire("098", "104"), "4 -> 2 on 6");
    EXPECT_TRUE(ready("084 vi-foot, 101 lvov").act("bombard vi-foot 101: 1 1").cited("friedland.21.6"));
}

TEST(EastBank, GunsThereReachOneArea) {
    EXPECT_EQ(may_fire("101", "084"), "allowed");
    EXPECT_EQ(may_fire("101", "074"), "area.bombardment");
    EXPECT_EQ(may_fire("120", "116"), "area.bombardment");
    EXPECT_EQ(may_fire("104", "087"), "allowed");
}

TEST(ArtilleryLeaders, PernetyServesAnyGunsAndCouinTheGuards) {
    Trial game = ready("066 vi-foot pernety, 073 lvov");
    EXPECT_EQ(working(game.act("bombard vi-foot 073: 1 1")), "4 -> 2 on 5");
    EXPECT_TRUE(game.cited("friedland.25.4"));
    EXPECT_EQ(dice_of("066 guard-heavy couin, 073 lvov", "bombard guard-heavy 073"), "4 -> 2 on 5");
    EXPECT_EQ(dice_of("066 vi-foot couin, 073 lvov", "bombard vi-foot 073"), "4 -> 2 on 6");
    EXPECT_EQ(dice_of("066 vi-foot, 059 pernety, 073 lvov", "bombard vi-foot 073"), "4 -> 2 on 6");
}

TEST(ArtilleryLeaders, SenarmontAloneMayPassTheCapByOption) {
    const auto on_a_square = [](const std::string& gun, const std::string& leader, const std::string& stacks) {
        return dice_of("066 " + gun + " " + leader + ", 073 lvov, square 073", "bombard " + gun + " 073",
                       {{"senarmont-stacks", stacks}});
    };
    EXPECT_EQ(on_a_square("i-foot-1", "senarmont", "off"), "4 -> 2 on 5");
    EXPECT_EQ(on_a_square("i-foot-1", "senarmont", "on"), "4 -> 2 on 4");
    EXPECT_EQ(on_a_square("i-foot-1", "pernety", "on"), "4 -> 2 on 5");
    EXPECT_EQ(on_a_square("vi-foot", "senarmont", "on"), "4 -> 2 on 5");
    for (const std::string stacks : {"off", "on"}) {
        EXPECT_EQ(dice_of("066 i-foot-1 senarmont, 073 lvov", "bombard i-foot-1 073", {{"senarmont-stacks", stacks}}),
                  "4 -> 2 on 5");
    }
    EXPECT_TRUE(test::owed_to("friedland.25.31c", on_a_square("i-foot-1", "senarmont", "on"),
                              on_a_square("i-foot-1", "senarmont", "off")));
}

TEST(ArtilleryLeaders, SenarmontsGunsMayGoOneAreaAndThenFire) {
    Trial game = ready("059 senarmont i-foot-1 vi-foot, 073 lvov");
    EXPECT_EQ(game.choices("rush senarmont"), "034, 047, 048, 058, 066");
    EXPECT_EQ(game.act("rush senarmont 066").at("066"), "i-foot-1 senarmont");
    EXPECT_EQ(game.refusal("rush senarmont 065"), "area.bombardment.rush");
    EXPECT_EQ(dice_of(game, "bombard i-foot-1 073"), "4 -> 2 on 5");
    EXPECT_EQ(ready("059 couin guard-heavy, 073 lvov").refusal("rush couin 066"), "area.bombardment.rush");
}

TEST(ArtilleryLeaders, SenarmontsGunsAreAlwaysInCommand) {
    const Trial game = Trial({.pieces = "059 senarmont i-foot-1, 058 i-foot-2, 073 lvov"}).act("go i-corps");
    EXPECT_EQ(game.refusal("bombard i-foot-1 073"), "allowed");
    EXPECT_EQ(game.refusal("bombard i-foot-2 073"), "area.command.out");
}

TEST(BridgeFire, EachSixIsThrownAgainAndHitsIfEvenWithNoModifier) {
    const Trial game = ready("084 senarmont i-foot-1 i-foot-2, 131 lvov");
    const std::string shell = "shell i-foot-1 town-bridge; shell i-foot-2 town-bridge: ";
    EXPECT_EQ(hits_on(game.after(shell + "5 5 5 5"), "town-bridge"), 0);
    EXPECT_EQ(hits_on(game.after(shell + "6 6 6 5  1 3 5"), "town-bridge"), 0);
    for (const char* dice : {"6 5 5 5  2", "6 5 5 5  4", "6 5 5 5  6"}) {
        EXPECT_EQ(hits_on(game.after(shell + dice), "town-bridge"), 1);
    }
    EXPECT_TRUE(game.after(shell + "5 5 5 5").cited("friedland.23.32"));
}

TEST(BridgeFire, TheBridgeFallsAtItsSecondHit) {
    const std::string pieces =
        "100 vi-foot latour-1, 131 lvov, hit upper-pontoon, hit middle-pontoon, hit lower-pontoon";
    const std::string one_hit = "shell vi-foot town-bridge: 6 1 2";
    EXPECT_EQ(ready(pieces).act(one_hit).refusal("move latour-1 102"), "allowed");
    EXPECT_EQ(ready(pieces + ", hit town-bridge").act(one_hit).refusal("move latour-1 102"), "area.terrain.edges");
    EXPECT_EQ(ready(pieces + ", hit town-bridge, hit town-bridge, 001 bisson").refusal("shell vi-foot town-bridge"),
              "friedland.23.32");
}

TEST(BridgeFire, TheDiceAreHalvedOnlyByOptionAndNeverForRange) {
    const auto dice = [](const std::string& area, const std::string& option) {
        Trial game = ready(area + " i-heavy i-foot-1, 131 lvov", {{"bridge-fire", option}});
        game.act("shell i-heavy town-bridge; shell i-foot-1 town-bridge: 1...");
        return game.events<Shelled>().at(0).dice.size();
    };
    EXPECT_EQ(dice("084", "full"), 3U);
    EXPECT_EQ(dice("074", "full"), 3U);
    EXPECT_EQ(dice("084", "halved"), 2U);
    EXPECT_EQ(ready("067 i-heavy i-foot-1, 131 lvov").refusal("shell i-foot-1 town-bridge"), "area.bombardment");
}

TEST(BridgeFire, IsNotForGunsInContact) {
    EXPECT_EQ(ready("084 vi-foot, 101 lvov").refusal("shell vi-foot town-bridge"), "allowed");
    EXPECT_EQ(ready("084 vi-foot, 074 lvov").refusal("shell vi-foot town-bridge"), "area.bombardment");
}

TEST(BridgeFire, APontoonFallsAtOneHitAndTheEdgeWithItsLastCrossing) {
    const std::string pieces = "100 vi-foot marchand, 131 lvov, hit town-bridge, hit town-bridge";
    const Trial upper = ready(pieces).act("shell vi-foot upper-pontoon: 6 1 4");
    EXPECT_TRUE(upper.cited("friedland.23.42"));
    EXPECT_EQ(upper.refusal("move marchand 101"), "area.terrain.edges");
    const std::string lower = "shell vi-foot lower-pontoon: 6 1 4";
    EXPECT_EQ(ready(pieces + ", hit upper-pontoon").act(lower).refusal("move marchand 103"), "allowed");
    EXPECT_EQ(ready(pieces + ", hit upper-pontoon, hit middle-pontoon").act(lower).refusal("move marchand 103"),
              "area.terrain.edges");
}

TEST(Burning, InfantryAtOneEndGivesUpItsMoveAndAssaultToHitOnFourOrMore) {
    const Trial game = ready("102 lvov left-light-1, 100 marchand, 109 markov");
    EXPECT_EQ(game.choices("burn"), "lvov town-bridge");
    EXPECT_EQ(game.refusal("burn left-light-1 town-bridge"), "area.bridge.burning");
    EXPECT_EQ(hits_on(game.after("burn lvov town-bridge: 3"), "town-bridge"), 0);
    const Trial burnt = game.after("burn lvov town-bridge: 4");
    EXPECT_EQ(hits_on(burnt, "town-bridge"), 1);
    EXPECT_EQ(burnt.refusal("burn lvov town-bridge"), "area.bridge.burning");
    EXPECT_EQ(burnt.refusal("move lvov 103"), "area.turn");
    EXPECT_EQ(dice_of(burnt, "assault 102 100"), "1 -> 1 on 6, 7.5 -> 4 on 6");
}

TEST(Burning, NeedsAUnitInCommandThatHasNotMoved) {
    EXPECT_EQ(ready("109 lvov, 114 markov").act("move lvov 102").refusal("burn lvov town-bridge"),
              "area.bridge.burning");
    EXPECT_EQ(Trial({.pieces = "102 lvov"}).act("go left-wing").refusal("burn lvov town-bridge"),
              "area.bridge.burning");
}

}  // namespace
}  // namespace vedette::area::cases
