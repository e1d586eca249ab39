#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

TEST(Fire, NeedsRangeAndNoEnemyUnitAlongside) {
    EXPECT_EQ(ordered("fLN d5, rLN g5").refusal("fire d5 g5"), "hex.fire");
    EXPECT_EQ(ordered("fLC e5, rLN g5").refusal("fire e5 g5"), "hex.fire");
    EXPECT_EQ(ordered("fLN e5, rLN g5, rLN d5").refusal("fire e5 g5"), "hex.fire");
    EXPECT_EQ(ordered("fLN e5, rLN g5, r* d5").refusal("fire e5 g5"), "allowed");
}

TEST(Fire, MeetsNoReactionAndTakesNoGround) {
    Trial game = ordered("fLN4 e5, rLN3 g5").hold(russians, "first-strike");
    EXPECT_EQ(Trial(game).act("fire e5 g5: 4 sabre").choices(), "end-turn");
    EXPECT_EQ(game.act("fire e5 g5: 4 infantry").choices(), "end-turn");
}

TEST(Melee, IsFoughtWithANeighbourWhoIsAlwaysAsked) {
    EXPECT_EQ(ordered("fLN e5, rLN g5").refusal("melee e5 g5"), "hex.melee");
    const Trial game = melee("fLN g5, rLN g4");
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.choices(), "stand");
}

TEST(BattleBack, UsesTheBlocksLeftAndItsOwnViewOfTheGround) {
    Trial game = melee("fLT4 g5, rGR4 g4, hill g5").act("stand: infantry 3 cavalry / sabre 2 cavalry");
    EXPECT_TRUE(game.cited("hex.melee.battle-back"));
    EXPECT_EQ(game.board(), "rGR3 g4, fLT3 g5");
}

TEST(BattleBack, IsLostByGivingGroundButNotByIgnoringAFlag) {
    const Trial game = melee("fLT4 g5, rLN3 g4").act("stand: flag 3 cavalry");
    EXPECT_EQ(Trial(game).act("ignore 1: 3 infantry").at("g5"), "fLT1");
    EXPECT_EQ(Trial(game).act("ignore 0; retreat h3").choices(), "advance g4, done");
}

TEST(BattleBack, AnswersEveryAttackerAndNeverAdvances) {
    Trial game = ordered("fLT1 g5, rLN3 g4, fLT1 h5").act("order h5; melee g5 g4; stand: cavalry / 3 infantry");
    EXPECT_EQ(game.act("melee h5 g4; stand: cavalry / 3 infantry").board(), "rLN3 g4");
    EXPECT_EQ(game.choices(), "end-turn");
}

TEST(BattleBack, MayBeDeclinedWhereAFlagWouldDriveTheAttackerOnToTheBridge) {
    Trial game = Trial::berezina("rLN3 h9, fLN4 g8").act("play forward; order h9; melee h9 g8; stand: 3 cavalry");
    EXPECT_EQ(game.to_act(), "french");
    EXPECT_EQ(game.choices(), "battle-back, decline");
    EXPECT_EQ(game.refusal("stand"), "hex.melee.battle-back");
    EXPECT_TRUE(Trial(game).act("battle-back: flag 4 cavalry; ignore 0").cited("special.bridge.seized"));
    EXPECT_EQ(game.act("decline").choices(), "end-turn");
    EXPECT_EQ(game.board(), "fLN4 g8, rLN3 h9");
}

TEST(BattleBack, IsAskedOnlyWhereTheAttackerCouldRetreatOnToSomethingThatCounts) {
    const auto asked = [](const std::string& objective, const std::string& others = "") {
        Trial game("fLT1 g5, rLN1 g4" + others, "objectives.farm = { " + objective + " }");
        game.act("play forward; order g5; melee g5 g4");
        // The dice of a battle back that is not asked about are wanted at once.
        try {
            return game.act("stand: cavalry").choices() == "battle-back, decline";
        } catch (const std::logic_error& error) {
            if (!std::string_view(error.what()).ends_with("hex.melee.battle-back")) throw;
            return false;
        }
    };
    EXPECT_TRUE(asked("hexes = ['g6']"));
    EXPECT_FALSE(asked("hexes = ['g6']", ", fLN g6"));
    EXPECT_FALSE(asked("hexes = ['g7']"));
    EXPECT_FALSE(asked("hexes = ['g6'], sides = ['russian']"));
    EXPECT_TRUE(asked("hexes = ['g6', 'a1'], sides = ['russian'], needs = 'majority'"));
}

TEST(TakingGround, IsOneHexForInfantry) {
    Trial game = melee("fLT4* g5, rLN1 g4, rLN g3").act("stand: 4 infantry");
    EXPECT_EQ(game.refusal("advance h5"), "hex.melee.take-ground");
    EXPECT_EQ(game.act("advance g4").at("g4"), "fLT4*");
    EXPECT_EQ(game.choices(), "end-turn");
}

TEST(TakingGround, IsDeniedToGunsSquaresAndUnitsThatWereStopped) {
    EXPECT_EQ(melee("fFA3 g5, rLN1 g4").act("stand: 4 infantry").choices(), "end-turn");
    EXPECT_EQ(melee("fLN4 g5, rLN1 g4, square g5").act("stand: infantry").choices(), "end-turn");
    const auto* attack = "move g6 g5; melee g5 g4; stand: 4 infantry";
    EXPECT_EQ(ordered("fLT4 g6, rLN1 g4, forest g5").act(attack).choices(), "end-turn");
    EXPECT_EQ(ordered("fLT4 g6, rLN1 g4, f* g5").act(attack).choices(), "end-turn");
    EXPECT_EQ(melee("fLT4 g5, rLN1 g4, forest g5").act("stand: 4 infantry").choices(), "advance g4, done");
}

TEST(Breakthrough, GoesOneHexFurtherAndFightsOneBonusMelee) {
    Trial game = melee("fLC4 g5, rLN1 g4, rLN1 g2, rLN g1, rLN f5").act("stand: 4 infantry");
    EXPECT_EQ(game.choices(), "advance g4, done");
    EXPECT_EQ(game.act("advance g4").choices("advance"), "f4, g3, g5, h3, h4, h5");
    EXPECT_EQ(game.act("advance g3").refusal("advance f3"), "hex.melee.breakthrough");
    game.act("melee g3 g2; stand: 4 infantry; advance g2");
    EXPECT_EQ(game.choices(), "end-turn");
    EXPECT_EQ(game.banners(french), 2);
}

TEST(Breakthrough, IsCutShortByTerrain) {
    EXPECT_EQ(melee("fLC4 g5, rLN1 g4, rLN g3, ford g4").act("stand: 3 infantry; advance g4").choices(),
              "done, melee g4 g3");
    EXPECT_EQ(melee("fLC4 g5, rLN1 g4, rLN g3, forest g4").act("stand: 2 infantry; advance g4").choices(), "end-turn");
    Trial game = melee("fLC4 g5, rLN1 g4, rLN g3, town h3").act("stand: 4 infantry; advance g4; advance h3");
    EXPECT_EQ(game.choices(), "end-turn");
}

TEST(RetireAndReform, IsOnlyForCavalryAttackedByInfantryWithRoomBehind) {
    for (const auto* set_up : {"fLC g5, rLC g4", "fFA g5, rLC g4", "fLN g5, rHA g4", "fLN g5, rLC g4, lake f2 g2 h2"}) {
        EXPECT_EQ(melee(set_up).refusal("retire"), "hex.melee.retire") << set_up;
    }
    Trial game = ordered("fLN4 g5, rLC4* g4, fFA3 e4").act("order e4; melee g5 g4; support e4");
    EXPECT_EQ(game.act("retire: 2 cavalry 5 sabre / 2 flag; retreat g2").at("g2"), "rLC2*");
}

TEST(CombinedArms, PoolsTheDiceAndLeavesTheLeadUnitToTakeTheReply) {
    Trial game("fLT4 g5, rGR4 g4, fFA3 e4, fHA3 h4");
    game.act("play attack-centre; order g5; order e4; order h4; melee g5 g4; support e4; support h4");
    game.act("stand: 8 cavalry 2 sabre / infantry 2 artillery");
    EXPECT_TRUE(game.cited("hex.melee.combined-arms"));
    EXPECT_EQ(game.board(), "fFA3 e4, rGR2 g4, fHA3 h4, fLT3 g5");
}

TEST(CombinedArms, SabresFollowTheLeadUnitWhichMayBringNoDice) {
    Trial militia = ordered("fMI4 g5, rLN3 g4, fFA3 e4").act("order e4; melee g5 g4; support e4");
    EXPECT_EQ(militia.act("stand: 7 sabre / 3 cavalry").at("g4"), "rLN3");
    Trial town = ordered("fLC3 g5, rLN3 g4, fFA3 e4, town g4").act("order e4; melee g5 g4");
    EXPECT_EQ(town.act("stand: 2 sabre / artillery").at("g4"), "rLN1");
}

TEST(CombinedArms, GunsNeedAnOrderAClearLineAndNoOtherEnemyAlongside) {
    const auto joining = [](const std::string& rest) {
        Trial game("fLT4 g5, rLN3 g4, fFA3 h4, fFA3 d4, " + rest);
        return game.act("play forward; order g5; order h4; order d4; melee g5 g4").refusal("support d4");
    };
    EXPECT_EQ(joining("hill d4"), "allowed");
    EXPECT_EQ(joining("hill d4, fLN e4"), "hex.melee.combined-arms");
    EXPECT_EQ(joining("forest f4"), "hex.sight");
    EXPECT_EQ(joining("rLN c4"), "hex.fire");
    EXPECT_EQ(melee("fLT4 g5, rLN3 g4, fFA3 h4").choices(), "stand");
    EXPECT_EQ(ordered("fFA3 g5, rLN3 g4, fFA3 h4").act("order h4; melee g5 g4").choices(), "stand");
}

TEST(Squares, AreFormedByInfantryAgainstCavalryFourAtMost) {
    EXPECT_EQ(melee("fLN g5, rLN g4").refusal("square"), "hex.square.form");
    EXPECT_EQ(melee("fLC g5, rFA g4").refusal("square"), "hex.square.form");
    const std::string three = "fLC g5, rLN g4, rLN a1, rLN b1, rLN c1, rLN d1, square a1, square b1, square c1";
    const auto charged = [](const std::string& set_up) {
        return Trial(set_up, "army.russian.cards = 9").act("play forward; order g5; melee g5 g4").refusal("square");
    };
    EXPECT_EQ(charged(three), "allowed");
    EXPECT_EQ(charged(three + ", square d1"), "hex.square.form");
}

TEST(Squares, HoldAHiddenCardUntilDestroyed) {
    Trial game = melee("fLC g5, rLN1 g4");
    const Trial standing = Trial(game).act("square: artillery / artillery");
    EXPECT_EQ(standing.seen(Viewer::second, CardMove::pledged), "attack-centre");
    EXPECT_EQ(standing.seen(Viewer::first, CardMove::pledged), "none");
    EXPECT_EQ(Trial(standing).act("end-turn").pass().cards(russians), 4);
    EXPECT_EQ(game.act("square: artillery / sabre").cards(russians), 5);
}

TEST(Squares, RollOneDieBeforeTerrain) {
    EXPECT_EQ(dice_of("fOG4 e5, rLN g5, square e5", "fire-and-hold"), 1);
    EXPECT_EQ(dice_of("fOG4 e5, rLN g5, square e5, forest g5"), 0);
    Trial infantry = melee("fLN4 g5, rGR4 g4, square g4").act("stand: 5 cavalry / sabre");
    EXPECT_TRUE(infantry.cited("hex.square.dice"));
    EXPECT_EQ(infantry.at("g5"), "fLN3");
    EXPECT_EQ(melee("fHC4 g5, rLN3 g4, hill g4").act("square: cavalry").board(), "rLN3 square g4, fHC3 g5");
}

TEST(Squares, BounceEvenGuardsWithALeaderAndSupport) {
    Trial game = melee("fGHC* g5, rLN g4, fLN f5, fLN h5").act("square: flag");
    EXPECT_EQ(game.choices(), "retreat f6, retreat g6");
    EXPECT_EQ(game.act("retreat f6").choices(), "end-turn");
    Trial guns = ordered("fLN g5, rGHC g4, fFA e4, square g5").act("order e4; melee g5 g4; support e4");
    EXPECT_EQ(guns.act("stand: 3 infantry flag").choices(), "retreat g3, retreat h3");
}

TEST(Squares, NeitherMoveNorRetreatNorLoseTheirLeader) {
    Trial game = ordered("fLN* g5, square g5, fLN e7");
    EXPECT_EQ(game.refusal("order-leader g5"), "hex.square.stands");
    EXPECT_EQ(game.act("order e7").refusal("move g5 f5"), "hex.square.stands");
    EXPECT_EQ(ordered("rLN3 e5, fMI4 g5, square g5").act("fire e5 g5: flag 2 sabre").at("g5"), "fMI1 square");
}

TEST(Squares, ReformOnAnOrderWithNoCavalryAlongside) {
    Trial game("fLN4 g5, square g5, rLN g3");
    EXPECT_EQ(game.act("play forward").refusal("leave-square g5"), "hex.square.leave");
    EXPECT_EQ(game.act("order g5; leave-square g5").cards(french), 5);
    EXPECT_EQ(game.furthest("move g5"), 1);
    EXPECT_EQ(game.dice("fire g5 g3"), 4);
    EXPECT_EQ(ordered("fLN g5, square g5, rCOS g4").refusal("leave-square g5"), "hex.square.leave");
    EXPECT_EQ(ordered("fLN g5, square g5, rLN g4").refusal("leave-square g5"), "allowed");
}

TEST(Squares, KeepTheirLeaderEvenWhenHeHasAnOrder) {
    EXPECT_EQ(ordered("fLN* g5, square g5, f* a7", "leadership").refusal("ride g5 f5"), "hex.square.stands");
}

TEST(Breakthrough, IsHaltedByFieldWorksOrALoneLeader) {
    EXPECT_EQ(melee("fLC4 g5, rLN1 g4, works g4 sw se").act("stand: 2 infantry; advance g4").choices(), "end-turn");
    EXPECT_EQ(melee("fLC4* g5, rLN1 g4, f* g3").act("stand: 4 infantry; advance g4").refusal("advance g3"),
              "hex.melee.take-ground");
    Trial game = melee("fLC4 g5, rLN1 g4, f* g3, rLN1 g2").act("stand: 4 infantry; advance g4; advance g3");
    EXPECT_EQ(game.act("melee g3 g2; stand: 4 infantry").choices(), "end-turn");
}

TEST(CombinedArms, IsNotAgainstALoneLeaderNorAMeleeUnderFireAndHold) {
    EXPECT_EQ(ordered("fLC3 g5, r* g4, fFA3 h4, town g4").act("order h4").refusal("melee g5 g4"), "hex.dice.minimum");
    Trial game("fLN4 g7, rFA3 g5, fFA3 h3, fLN4 g3, Jomini g3, river f4");
    game.act("play fire-and-hold; order g7; order h3; fire g7 g5: flag 4 cavalry; melee g3 g4");
    EXPECT_EQ(game.choices(), "stand");
}

}  // namespace
}  // namespace vedette::hex::cases
