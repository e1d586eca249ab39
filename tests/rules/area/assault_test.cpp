#include <gtest/gtest.h>

#include "rules/area/fights.hpp"

namespace vedette::area::cases {
namespace {

/// Marchand's 11-5 has assaulted Titov's 10-5, with six dice against five.
Trial exchange(const std::string& dice, const Options& options = {}) {
    return ready("066 marchand, 073 titov", options).act("assault 066 073: " + dice);
}

TEST(Assault, IsMadeOnAnEnemyAreaInContactByAnyUnitsThatTheAttackerChooses) {
    const Trial game = ready("066 marchand, 058 bisson latour-1, 065 essen>058, 083 lvov");
    EXPECT_EQ(game.choices("assault"), "058 065, 066 065");
    EXPECT_EQ(game.refusal("assault 066 083"), "area.assault");
    EXPECT_EQ(dice_of(game, "assault 066 065"), "11 -> 6 on 6, 9 -> 5 on 6");
    EXPECT_EQ(dice_of(game, "assault 066 065; join 058; withhold latour-1"), "22 -> 11 on 6, 9 -> 5 on 6");
}

TEST(Assault, AnAreaAssaultsOrIsAssaultedOnceInAnActivation) {
    Trial game = ready("066 latour-1 latour-2, 065 latour-3, 073 lvov, 058 essen");
    game.act("assault 066 073; withhold latour-2: 1...");
    EXPECT_EQ(game.refusal("assault 066 058"), "area.assault");
    EXPECT_EQ(game.refusal("assault 065 073"), "area.assault");
    EXPECT_EQ(game.choices("assault"), "065 058");
    EXPECT_EQ(game.put("083 hussars").act("go reserve-corps").refusal("assault 083 073"), "allowed");
}

TEST(Assault, GunsAttackOnlyIfAttachedButAlwaysDefend) {
    EXPECT_EQ(dice_of("066 marchand vi-foot, 073 essen 8th-heavy", "assault 066 073"), "11 -> 6 on 6, 11 -> 6 on 6");
    EXPECT_EQ(dice_of("066 marchand +vi-foot, 073 essen", "assault 066 073"), "13 -> 7 on 6, 9 -> 5 on 6");
    EXPECT_EQ(ready("066 marchand, 065 vi-foot, 073 essen").refusal("assault 065 073"), "area.assault");
}

TEST(Assault, UnitsMayMoveFirst) {
    EXPECT_EQ(dice_of("047 marchand, 073 essen", "move marchand 066; assault 066 073"), "11 -> 6 on 6, 9 -> 5 on 6");
}

TEST(Withdrawal, FasterDefendersWhoPassACheckLeaveWithoutAFight) {
    const Trial game = ready("066 marchand, 073 left-light-1 advance-horse").act("assault 066 073");
    const Trial gone = game.after("fall-back: 4; retreat-all 073 083; advance marchand");
    EXPECT_TRUE(gone.cited("area.assault.withdrawal"));
    EXPECT_EQ(gone.at("083"), "advance-horse left-light-1");
    EXPECT_EQ(gone.where("marchand"), "073");
    EXPECT_EQ(game.after("fall-back: 5 1...").rolls(), "6 on 6, 2 on 6");
}

TEST(Withdrawal, NeedsEveryDefenderToBeFasterThanEveryAttacker) {
    const auto may_withdraw = [](const std::string& pieces) {
        // Ney's choice stops play just before the defender's, and Bagration's just after it.
        return ready("066 ney, 073 bagration, " + pieces).act("assault 066 073; done").waits_on<Withdraw>();
    };
    EXPECT_TRUE(may_withdraw("066 marchand, 073 left-light-1"));
    EXPECT_FALSE(may_withdraw("066 marchand, 073 left-light-1 6th-foot"));
    EXPECT_FALSE(may_withdraw("066 marchand latour-1, 073 left-light-1"));
}

TEST(Stand, TheSideWithMoreHitsDecidesFirstThenTheLowerMoraleThenTheDefender) {
    EXPECT_EQ(exchange("6 6 1*4 / 6 1*4").to_act(), "russian");
    EXPECT_EQ(exchange("6 1*5 / 6 6 1*3").to_act(), "french");
    EXPECT_EQ(exchange("6 1*5 / 6 1*4").to_act(), "russian");
    EXPECT_EQ(ready("066 polenz, 073 essen").act("assault 066 073: 6 1 1 / 6 1*4").to_act(), "french");
}

TEST(Stand, ASideWithNoHitsStands) {
    EXPECT_EQ(exchange("1*6 / 1*5").to_act(), "dice");
    EXPECT_EQ(exchange("6 1*5 / 1*5").act("stand: 1").to_act(), "dice");
}

TEST(Stand, RetreatCancelsOneHitOrTwoOfFourOrMore) {
    const auto retreating = [](const std::string& dice) {
        return exchange(dice + " / 1*5").act("fall-back; retreat titov 083").where("titov");
    };
    EXPECT_EQ(retreating("6 1*5"), "083");
    EXPECT_EQ(retreating("6*3 1*3"), "083/2");
    EXPECT_EQ(retreating("6*4 1*2"), "083/2");
    EXPECT_EQ(retreating("6*6"), "083/4");
}

TEST(Stand, NeedsNoCheckWithNoMoreHitsThanItCaused) {
    const Trial game = exchange("6 6 1*4 / 6 6 1*3").act("stand; stand");
    EXPECT_EQ(game.where("titov"), "073/2");
    EXPECT_EQ(game.where("marchand"), "066/2");
}

TEST(Stand, OtherwiseTheDifferenceIsAddedToACheckOnMoraleBeforeLosses) {
    const Trial game = exchange("6 1*5 / 1*5");
    EXPECT_EQ(game.after("stand: 4").where("titov"), "073/1");
    EXPECT_EQ(game.after("stand: 4").to_act(), "dice");
    EXPECT_TRUE(game.after("stand: 4").cited("area.assault.stand"));
    EXPECT_EQ(game.after("stand: 5; retreat titov 083").where("titov"), "083/1");
}

TEST(Stand, ANaturalOneAlwaysPassesAndANaturalSixFails) {
    Trial game = ready("066 marchand, 073 olsufiev");
    EXPECT_EQ(game.act("assault 066 073: 6*4 1*2 / 1*5; stand: 1").where("olsufiev"), "073/4");
    EXPECT_EQ(game.to_act(), "dice");
    // The Guard's 6, with 1 for its leader and 1 for the rise.
    const Trial guard =
        ready("059 marchand, 034 mallutin kollogrigov").act("assault 059 034; lend kollogrigov: 6 1*5 / 1*5");
    EXPECT_EQ(guard.after("stand: 5 / 1 1").where("mallutin"), "034/1");
    EXPECT_EQ(guard.after("stand: 6; retreat mallutin 033: 1 1").where("mallutin"), "033/1");
}

TEST(Stand, IfTheFirstSideLeavesTheOtherTakesAllItsHitsWithNoCheck) {
    Trial game = ready("066 oudinot, 073 titov");
    game.act("assault 066 073: 6 1*7 / 6*3 1*2; fall-back; retreat titov 083");
    EXPECT_EQ(game.where("oudinot"), "066/3");
    EXPECT_EQ(game.choices(), "advance oudinot, done");
}

TEST(Stand, AnAttackerWhoRetreatsPullsBackEveryUnitThatFought) {
    Trial game = ready("066 marchand latour-1, 058 bisson, 065 essen>058");
    game.act("assault 066 065; join 058; withhold latour-1: 6 1*10 / 6 1*4; stand; fall-back");
    game.act("retreat bisson 034; retreat marchand 059");
    EXPECT_EQ(game.where("bisson") + " " + game.where("marchand") + " " + game.where("latour-1"), "034 059 066");
    EXPECT_EQ(game.where("essen"), "065/1");
}

TEST(Advance, UnitsThatFoughtMayEnterTheEmptiedAreaWithinItsLimits) {
    Trial game = ready("073 marchand bisson latour-1 latour-2, 083 militia");
    game.act("assault 073 083; withhold latour-2: 6 1*12 / 1; stand: 1");
    EXPECT_EQ(game.choices(), "advance bisson, advance latour-1, advance marchand, done");
    EXPECT_EQ(game.after("done").at("083"), "");
    EXPECT_EQ(game.act("advance marchand").refusal("advance bisson"), "area.assault.advance");
    EXPECT_EQ(game.act("advance latour-1").at("083"), "latour-1 marchand");
}

TEST(Advance, IsNotForDefendersOrForAnAttackerWhoRetreated) {
    const Trial game = exchange("1*6 / 6 1*4").act("fall-back; retreat marchand 059");
    EXPECT_EQ(game.to_act(), "dice");
    Trial both = ready("066 marchand, 073 8th-heavy 8th-foot");
    both.act("assault 066 073: 6 6 1*5 / 6 6; stand; fall-back; lose 8th-foot; retreat marchand 059");
    EXPECT_EQ(both.at("073"), "");
    EXPECT_EQ(both.to_act(), "dice");
}

TEST(Advance, GivesNoSecondAssault) {
    Trial game = ready("066 latour-1, 073 militia, 083 lvov, 001 latour-3, 015 uvarov-6");
    game.act("assault 066 073: 6 1 / 1; stand: 1; advance latour-1");
    EXPECT_EQ(game.refusal("assault 073 083"), "area.turn");
    EXPECT_EQ(game.choices("assault"), "001 015");
}

TEST(Advance, LeavesAttachedGunsAtAStream) {
    Trial game = ready("066 marchand +vi-foot, 067 militia");
    game.act("assault 066 067: 6 1*3 / 1; stand: 1; advance marchand");
    EXPECT_EQ(game.at("067") + ", " + game.at("066"), "marchand, vi-foot");
}

}  // namespace
}  // namespace vedette::area::cases
