#include <gtest/gtest.h>

#include "rules/area/fights.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

TEST(TacticalRating, IsAddedBeforeHalvingWithPlusOneMoraleIfItIsLent) {
    const Trial game = ready("066 ney marchand, 073 bagration markov");
    EXPECT_EQ(dice_of(game, "assault 066 073"), "11 -> 6 on 6, 8 -> 4 on 6");
    EXPECT_EQ(dice_of(game, "assault 066 073; lend ney"), "15 -> 8 on 6, 8 -> 4 on 6");
    EXPECT_EQ(dice_of(game, "assault 066 073; done; lend bagration"), "11 -> 6 on 6, 11 -> 6 on 6");
    EXPECT_EQ(dice_of(game, "assault 066 073; lend ney; lend bagration"), "14 -> 7 on 6, 10 -> 5 on 6");
}

TEST(TacticalRating, ComesFromOneLeaderWithHisOwnUnitsOrTheArmyCommander) {
    const Trial game = ready("066 marchand latour-1 ney napoleon lannes pernety, 073 essen").act("assault 066 073");
    EXPECT_EQ(game.choices("lend"), "napoleon, ney");
    EXPECT_EQ(game.refusal("lend lannes"), "area.leader.tactical");
    EXPECT_EQ(game.after("lend ney").refusal("lend napoleon"), "area.leader.tactical");
    EXPECT_EQ(ready("066 marchand latour-1, 059 ney, 073 essen").act("assault 066 073").choices("lend"), "");
}

TEST(TacticalRating, GrouchysSecondIsForCavalryAlone) {
    EXPECT_EQ(dice_of("066 grouchy nansouty-1, 073 essen", "assault 066 073; lend grouchy"),
              "6 -> 3 on 6, 9 -> 5 on 6");
    EXPECT_EQ(dice_of("073 essen, 066 grouchy nansouty-1", "assault 073 066; stand; lend grouchy"),
              "9 -> 5 on 6, 6 -> 3 on 6");
    EXPECT_EQ(dice_of("073 essen, 066 grouchy nansouty-1 polenz", "assault 073 066; lend grouchy"),
              "9 -> 5 on 6, 10 -> 5 on 6");
    const auto led = [](const std::string& toml) {
        return dice_of(ready(Case{.toml = toml, .pieces = "066 grouchy nansouty-1, 073 essen"}),
                       "assault 066 073; lend grouchy");
    };
    EXPECT_TRUE(test::owed_to("friedland.25.5", led(""), led("army.french.pieces.grouchy.cavalry-tactical = 1")));
}

TEST(TacticalRating, KollogrigovsSecondIsForCavalryAloneAndHisNoughtStillSteadies) {
    EXPECT_EQ(dice_of("073 kollogrigov russian-guard-light, 066 marchand", "charge 073 073 066; lend kollogrigov"),
              "11 -> 6 on 6, 3 -> 2 on 6");
    EXPECT_EQ(
        dice_of("066 marchand, 073 kollogrigov russian-guard-light 1st-heavy", "assault 066 073; lend kollogrigov"),
        "11 -> 6 on 6, 5 -> 3 on 6");
    EXPECT_EQ(dice_of("066 marchand, 073 kollogrigov olsufiev", "assault 066 073; lend kollogrigov"),
              "11 -> 6 on 6, 10 -> 5 on 6");
    const auto led = [](const std::string& toml) {
        return dice_of(ready(Case{.toml = toml, .pieces = "073 kollogrigov russian-guard-light, 066 marchand"}),
                       "charge 073 073 066; lend kollogrigov");
    };
    EXPECT_TRUE(test::owed_to("friedland.25.7", led(""), led("army.russian.pieces.kollogrigov.cavalry-tactical = 0")));
}

TEST(LeaderCasualty, OneWhoLendsHisRatingFallsOnElevenIfHisSideLostAStep) {
    const Trial game = ready("066 ney marchand, 073 essen");
    const Trial hit = game.after("assault 066 073; lend ney: 1*8 / 6 1*4");
    EXPECT_EQ(hit.after("stand: 1 / 5 5").where("ney"), "066");
    EXPECT_EQ(hit.after("stand: 1 / 5 6").where("ney"), "lost");
    EXPECT_TRUE(hit.after("stand: 1 / 5 6").cited("area.leader.casualty"));
    EXPECT_FALSE(game.after("assault 066 073; lend ney: 6 1*7 / 1*5; stand: 1").cited("area.leader.casualty"));
}

TEST(LeaderCasualty, AnyOtherFallsOnTwelveIfHisAreaLostAStep) {
    const Trial game = ready("066 vi-foot, 073 essen gortchakov, 083 bagration").act("bombard vi-foot 073: 6 1");
    EXPECT_EQ(game.after("stand: 5 6").where("gortchakov"), "073");
    EXPECT_EQ(game.after("stand: 6 6").where("gortchakov"), "lost");
}

TEST(LeaderCasualty, NapoleonHasAnOrdinaryRatingAndTheOrdinaryRisk) {
    const Trial game = ready("066 marchand napoleon, 073 essen");
    EXPECT_EQ(dice_of(game, "assault 066 073"), "11 -> 6 on 6, 9 -> 5 on 6");
    const Trial lent = game.after("assault 066 073; lend napoleon: 1*8 / 6 1*4");
    EXPECT_EQ(working(lent), "15 -> 8 on 6, 9 -> 5 on 6");
    EXPECT_EQ(lent.after("stand: 1 / 5 5").result(), "");
    EXPECT_TRUE(lent.after("stand: 1 / 5 6").result().starts_with("russian"));
    EXPECT_EQ(game.after("assault 066 073: 1*6 / 6 1*4; stand: 1 / 5 6").where("napoleon"), "066");
    const Trial ney = ready("066 marchand ney, 073 essen").act("assault 066 073; lend ney: 1*8 / 6 1*4");
    EXPECT_TRUE(
        test::owed_to("friedland.25.1", lent.after("stand: 1 / 5 6").result(), ney.after("stand: 1 / 5 6").result()));
}

TEST(LeaderCasualty, IfOneCombatKillsBothArmiesChiefsItIsADraw) {
    const Trial game = ready(Case{.toml = "army.russian.pieces.bennigsen.sudden-death = true",
                                  .pieces = "066 marchand napoleon, 073 essen bennigsen"})
                           .act("assault 066 073: 6 1*5 / 6 1*4; stand");
    EXPECT_EQ(game.after("stand: 6 6 / 6 6").result(), "draw: Napoleon and Bennigsen are both dead");
    EXPECT_EQ(game.after("stand: 6 6 / 1 1").result(), "russian: Napoleon is dead");
    EXPECT_EQ(game.after("stand: 1 1 / 6 6").result(), "french: Bennigsen is dead");
}

}  // namespace
}  // namespace vedette::area::cases
