#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

TEST(Movement, GoesToAnyNeighbourOnTheBoard) {
    EXPECT_EQ(ordered("fLN g5").choices("move g5"), "f4, f5, f6, g4, g6, h5");
    EXPECT_EQ(ordered("fLN l4").choices("move l4"), "k4, l3, l5, m3, m5");
    EXPECT_EQ(ordered("fLN a1").choices("move a1"), "a2, b1");
    EXPECT_EQ(ordered("fLN m5").refusal("move m5 off"), "special.exit");
}

TEST(Movement, APieceMovesOnceAndThroughNoUnit) {
    EXPECT_EQ(ordered("fHC e5, fLN a9").act("order a9; move e5 f5").refusal("move f5 g5"), "hex.move");
    for (const std::string piece : {"fLN", "rLN", "r*"}) {
        const Trial game = ordered("fHC e5, " + piece + " f5");
        EXPECT_EQ(game.refusal("move e5 f5"), "hex.move.stacking") << piece;
        EXPECT_EQ(game.refusal("move e5 g5"), "hex.move") << piece;
    }
    EXPECT_EQ(ordered("fHC e5, rLN f4").refusal("move e5 g5"), "allowed");
}

TEST(Movement, AUnitStopsOnALoneLeaderUnlessItHasOne) {
    Trial game = ordered("fHC e5, f* f5");
    EXPECT_EQ(game.refusal("move e5 g5"), "hex.move");
    EXPECT_EQ(game.act("move e5 f5").board(), "fHC4* f5");
    EXPECT_EQ(ordered("fHC* e5, f* f5").refusal("move e5 f5"), "hex.move.stacking");
}

TEST(Leaders, GoWithTheirUnitUnlessOrderedApart) {
    Trial game = ordered("fLN* e5");
    EXPECT_EQ(game.refusal("ride e5 g5"), "hex.leader.move");
    EXPECT_EQ(Trial(game).act("move e5 f5").board(), "fLN4* f5");
    EXPECT_EQ(game.act("order-leader e5; move e5 f5; ride e5 b5").board(), "f* b5, fLN4 f5");
}

TEST(Leaders, RideThreeHexesThroughFriendsOnly) {
    const auto riding = [](const std::string& rest) {
        return Trial("f* d5, " + rest).act("play forward; order-leader d5");
    };
    EXPECT_EQ(riding("fLN* e5, f* f5").refusal("ride d5 g5"), "allowed");
    EXPECT_EQ(riding("fLN* e5").refusal("ride d5 e5"), "hex.move.stacking");
    EXPECT_EQ(riding("fLN e5").refusal("ride d5 h5"), "hex.leader.move");
    EXPECT_EQ(riding("r* e5").refusal("ride d5 g5"), "hex.leader.move");
    EXPECT_EQ(riding("forest e5").refusal("ride d5 g5"), "hex.leader.move");
}

TEST(Leaders, GiveNoOrderToTheUnitThatTheyJoinAndEndItsMove) {
    Trial game("f* e5, fLN g5, rLN g4, fLN a9");
    game.act("play forward; order-leader e5; order a9");
    EXPECT_EQ(Trial(game).act("ride e5 g5").refusal("melee g5 g4"), "hex.orders");
    game.act("order g5; ride e5 g5");
    EXPECT_EQ(game.refusal("move g5 f5"), "hex.leader.move");
    EXPECT_EQ(game.dice("melee g5 g4"), 5);
}

TEST(Leaders, DieOnTwoSabresWhenTheirUnitIsHit) {
    const Trial game = ordered("fLN4 e5, rLN3* g5");
    EXPECT_EQ(Trial(game).act("fire e5 g5: 4 sabre").at("g5"), "rLN3*");
    EXPECT_EQ(Trial(game).act("fire e5 g5: 2 infantry 2 sabre / sabre flag").at("g5"), "rLN1*");
    const Trial killed = Trial(game).act("fire e5 g5: 2 infantry 2 sabre / 2 sabre");
    EXPECT_EQ(killed.at("g5"), "rLN1");
    EXPECT_EQ(killed.banners(french), 1);
    EXPECT_TRUE(killed.cited("hex.leader.check"));
}

TEST(Leaders, DieOnOneSabreWhenTheirUnitIsDestroyed) {
    const Trial game = ordered("fLN4 e5, rLN3* g5");
    EXPECT_EQ(Trial(game).act("fire e5 g5: 4 infantry / sabre").banners(french), 2);
    EXPECT_EQ(Trial(game).act("fire e5 g5: 4 infantry / flag; retreat g4").board(), "r* g4, fLN4 e5");
}

TEST(Leaders, AreCheckedOnceForHitsAndABlockedRetreatTogether) {
    const Trial game = ordered("rLN3 e5, fLN4* g5, river f6 g6");
    EXPECT_EQ(Trial(game).act("fire e5 g5: infantry 2 flag / 2 flag; ignore 1").at("g5"), "fLN2*");
    EXPECT_EQ(Trial(game).act("fire e5 g5: cavalry 2 flag; ignore 1: 2 sabre").at("g5"), "fLN3");
}

TEST(Leaders, AloneFaceTheAttackersDiceAndThenRetreat) {
    EXPECT_EQ(dice_of("fLC4 g5, r* g4, forest g4", "cavalry-charge"), 3);
    Trial game = ordered("fLN4 g5, r* g4").act("melee g5 g4: 4 infantry");
    EXPECT_TRUE(game.cited("hex.leader.alone"));
    EXPECT_EQ(game.choices("retreat"), "f1, f2, g1, g2, g3, h1, h2, h3, i1");
    EXPECT_EQ(game.act("retreat g3; advance g4").board(), "r* g3, fLN4 g4");
}

TEST(Leaders, RetreatPastFriendsAndStoppingTerrainOrOffTheBaseline) {
    Trial game = ordered("fLN4 g4, r* g3, rLN* f2, forest g2, rLN g1, r* h1").act("melee g4 g3: 4 flag");
    EXPECT_EQ(game.choices("retreat"), "f1, g1, g2, off");
    EXPECT_EQ(game.refusal("retreat f2"), "hex.leader.retreat");
    EXPECT_EQ(Trial(game).act("retreat g1").at("g1"), "rLN3*");
    EXPECT_EQ(game.act("retreat off").banners(french), 0);
}

TEST(Leaders, EscapeByTheSafestPathAndFaceEachUnitOnIt) {
    Trial game = ordered("fLN4 g5, r* g4, fOG4 g3, fLN2 h3, fFA3 f2").act("melee g5 g4: 4 flag");
    EXPECT_TRUE(Trial(game).act("retreat g2: 2 flag").cited("hex.leader.escape"));
    EXPECT_EQ(Trial(game).act("retreat f1: 6 flag / 4 flag").at("f1"), "r*");
    EXPECT_EQ(game.act("retreat f1: 5 flag sabre").banners(french), 1);
}

TEST(Flags, AllowancesAddUpAndNeedNotBeUsed) {
    Trial game =
        ordered("fOG4 e5, rGG* g5, rLN h5, r* g6, walled-garden g5", "fire-and-hold").act("fire e5 g5: 5 flag");
    EXPECT_EQ(game.choices("ignore"), "0, 1, 2, 3, 4, 5");
    game = ordered("rLN3 e5, fLN* g5").act("fire e5 g5: 2 flag sabre");
    EXPECT_EQ(game.refusal("ignore 2"), "hex.flags");
    EXPECT_EQ(game.act("ignore 0; retreat g7").at("g7"), "fLN4*");
}

TEST(Flags, SupportTakesTwoFriendlyHexes) {
    const auto flagged = [](const std::string& friends) {
        return ordered("rLN3 e5, fLN g5, " + friends).act("fire e5 g5: flag 2 sabre");
    };
    EXPECT_EQ(flagged("fLN* h5, rLN g4").choices("ignore"), "");
    EXPECT_TRUE(flagged("fLN h5, square h5, f* g4").act("ignore 1").cited("hex.flags.support"));
}

TEST(Retreats, GoToTheRearByACompletePathThroughStoppingTerrain) {
    Trial game = ordered("rLN3 g7, fLN g5").act("fire g7 g5: flag 2 sabre");
    EXPECT_EQ(game.choices("retreat"), "f6, g6");
    EXPECT_EQ(game.refusal("retreat g4"), "hex.retreat");
    game = ordered("rLN3 e5, fLN g5, forest f6, lake g7 h7").act("fire e5 g5: 2 flag sabre");
    EXPECT_EQ(game.board(), "rLN3 e5, fLN4 f7");
}

TEST(Retreats, CostABlockForEachHexThatIsBarred) {
    Trial game = ordered("rLN3 e5, fLN g5, fLN f6, r* g7, lake h7").act("fire e5 g5: 3 flag");
    EXPECT_EQ(game.at("g6"), "fLN2");
    EXPECT_TRUE(game.cited("hex.retreat.blocked"));
    EXPECT_EQ(ordered("rLN3 e9, fMI3 g9").act("fire e9 g9: flag 2 sabre").banners(russians), 1);
    EXPECT_EQ(ordered("rLN3 e5, fFA3 g5, marsh f6 g6").act("fire e5 g5: flag 2 sabre").at("g5"), "fFA2");
}

TEST(Retreats, EndOnALoneLeaderUnlessTheUnitHasOne) {
    EXPECT_EQ(ordered("rLN3 e5, fLN g5, f* f6, lake g6").act("fire e5 g5: 3 flag").board(), "rLN3 e5, fLN4* f6");
    const Trial led = ordered("rLN3 e5, fLN* g5, f* f6, lake g6").act("fire e5 g5: 2 flag sabre");
    EXPECT_EQ(Trial(led).act("ignore 0").choices("retreat"), "f7, g7");
    EXPECT_EQ(Trial(led).act("ignore 1: 2 flag").at("g5"), "fLN3*");
}

TEST(Retreats, MayPassByALoneLeaderOnACompletePath) {
    EXPECT_EQ(ordered("rLN3 e5, fLN g5, f* f6").act("fire e5 g5: 2 flag sabre").choices("retreat"), "f6, g7, h7");
}

}  // namespace
}  // namespace vedette::hex::cases
