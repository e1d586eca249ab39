#include <gtest/gtest.h>

#include "rules/area/fights.hpp"

namespace vedette::area::cases {
namespace {

/// The French score three hits, and the Russians one.
Trial neys_assault() {
    return ready("066 ney marchand +vi-foot, 073 essen").act("assault 066 073; lend ney: 6*3 1*6 / 6 1*4");
}

TEST(WorkedExample, NeyAssaultsADivisionInTheOpen) {
    const Trial game = neys_assault();
    EXPECT_EQ(working(game), "17 -> 9 on 6, 9 -> 5 on 6");
    EXPECT_TRUE(game.cited("friedland.combat"));
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.choices(), "fall-back, stand");
}

TEST(WorkedExample, RetreatingFromNeyCostsTwoStepsAndTheArea) {
    const Trial game = neys_assault().act("fall-back; retreat essen 083: 1 1; advance marchand");
    EXPECT_EQ(game.where("essen"), "083/2");
    EXPECT_EQ(game.at("073"), "marchand/1 ney vi-foot");
}

TEST(WorkedExample, StandingAgainstNeyCostsThreeStepsAndACheck) {
    const Trial game = neys_assault();
    EXPECT_EQ(game.after("stand: 3; stand: 1 1").where("essen"), "073/3");
    EXPECT_EQ(game.after("stand: 4; retreat essen 083: 1 1").where("essen"), "083/3");
    EXPECT_EQ(game.after("stand: 5; retreat essen 083: 1 1").where("essen"), "083/3");
    EXPECT_EQ(game.after("stand: 6; retreat essen 083; retreat essen 097: 1 1").where("essen"), "097/3 routed");
}

TEST(WorkedExample, ADivisionAssaultsWoods) {
    EXPECT_EQ(dice_of("077 marchand, 068 raevsky", "assault 077 068"), "9.25 -> 5 on 6, 3 -> 2 on 6");
}

TEST(WorkedExample, ADivisionAssaultsSortlack) {
    EXPECT_EQ(dice_of("078 marchand, 085 baggovut", "assault 078 085"), "5.5 -> 3 on 6, 5 -> 3 on 6");
}

TEST(WorkedExample, AGrenadierBrigadeHoldsOpenGround) {
    EXPECT_EQ(dice_of(ready_at_dawn("073 titov, 066 ruffin"), "assault 073 066"), "10 -> 5 on 6, 5 -> 4 on 6");
}

TEST(WorkedExample, SenarmontFiresOnADenseArea) {
    const std::string pieces = "073 senarmont i-heavy i-foot-1 i-foot-2, 083 titov 3rd-heavy 3rd-foot";
    EXPECT_EQ(dice_of(pieces, "bombard-all 073 083"), "10 -> 5 on 5");
    EXPECT_EQ(dice_of(pieces, "bombard-all 073 083", {{"senarmont-stacks", "on"}}), "10 -> 5 on 4");
}

TEST(WorkedExample, GrouchyChargesALineAndASquare) {
    const std::string pieces = "066 grouchy nansouty-1 nansouty-2, 073 essen";
    EXPECT_EQ(dice_of(pieces, "charge 066 066 073; lend grouchy"), "9 -> 5 on 6, 14 -> 7 on 6");
    EXPECT_EQ(dice_of(pieces + ", square 073", "charge 066 066 073; lend grouchy"), "9 -> 5 on 6, 3.5 -> 2 on 6");
}

TEST(WorkedExample, LightCavalryChargesSortlack) {
    EXPECT_EQ(dice_of("078 beaumont-1 beaumont-2, 085 baggovut", "charge 078 078 085"), "5 -> 3 on 6, 1 -> 1 on 6");
}

TEST(Trial, StopsBeforeEachRollForTheGo) {
    Trial game({});
    EXPECT_EQ(game.to_act(), "dice");
    game.act("roll: 3 3; roll: 5; activate i-corps; end");
    EXPECT_EQ(game.to_act(), "dice");
    EXPECT_EQ(game.act("roll: 3").to_act(), "russian");
}

TEST(Trial, InsistsOnTheVeryDiceThatAreThrown) {
    const Trial game = ready("066 marchand, 073 essen");
    EXPECT_EQ(game.after("assault 066 073: 6 1*5 / 1*5").rolls(), "6 on 6, 5 on 6");
    for (const std::string dice : {"6 1*9", "6 1*11", "6 1*4 / 1*6"}) {
        EXPECT_THROW(Trial(game).act("assault 066 073: " + dice), std::logic_error) << dice;
    }
}

}  // namespace
}  // namespace vedette::area::cases
