#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

// Thirty situations on which players have needed a ruling.

TEST(Ruling, N01GrenadiersHaveNoBonusWhenFiring) {
    for (const std::string nation : {"fGR4", "rGR4"}) {
        const std::string enemy = nation[0] == 'f' ? ", rLN3 g5" : ", fLN4 g5";
        const auto from = [&](const char* hex) { return std::string(nation).append(hex).append(enemy); };
        EXPECT_EQ(dice_of(from(" e5")), 4);
        EXPECT_EQ(dice_from("e5", from(" d5")), 2);
        EXPECT_EQ(dice_of(from(" f5")), 5);
    }
}

TEST(Ruling, N02FrenchLineGainsADieOnlyAgainstInfantry) {
    EXPECT_EQ(dice_of("fLN4 g5, rLN3 g4"), 5);
    EXPECT_EQ(dice_of("fLN4 g5, rHC4 g4"), 4);
    EXPECT_EQ(dice_of("fLN4 g5, rFA3 g4"), 4);
    EXPECT_EQ(melee("rLN3 g4, fLN4 g5").act("stand: infantry 2 cavalry / 4 cavalry").at("g5"), "fLN3");
}

TEST(Ruling, N03FireAfterMoving) {
    EXPECT_EQ(dice_from("e5", "fLT3 d5, rLN3 g5"), 3);
    EXPECT_EQ(dice_from("e5", "rLN3 d5, fLN4 g5"), 2);
    EXPECT_EQ(dice_from("e5", "rMI3 d5, fLN4 g5"), 1);
    EXPECT_EQ(ordered("rMI1 d5, fLN4 g5").act("move d5 e5").refusal("fire e5 g5"), "hex.dice.minimum");
}

TEST(Ruling, N04FordsCostDiceAndBridgesDoNot) {
    EXPECT_EQ(dice_of("fLN4 g5, rLN3 g4, ford g5 g4"), 3);
    EXPECT_EQ(dice_of("fLN4 g5, rLN3 g4, bridge g4"), 5);
}

TEST(Ruling, N05FromHillToHill) {
    EXPECT_EQ(dice_of("rLN3 e5, fLN4 g5, hill e5 g5"), 2);
    EXPECT_EQ(dice_of("rLN3 f5, fLN4 g5, hill f5 g5"), 3);
}

TEST(Ruling, N06AGuardBatteryBombardsInMelee) {
    EXPECT_EQ(dice_of("fGFA3 g5, rLN3 g4", "bombard"), 8);
}

TEST(Ruling, N07CossacksInTheWoods) {
    Trial game = melee("rCOS2 g4, fLT4 g5, forest g5").act("stand: infantry sabre / 2 cavalry artillery");
    EXPECT_EQ(game.board(), "fLT3 g5");
    EXPECT_EQ(game.banners(french), 0);
}

TEST(Ruling, N08ACuirassTurnsOnlyMusketry) {
    EXPECT_EQ(ordered("rLN3 e5, fCU4 g5").act("fire e5 g5: 2 cavalry artillery").at("g5"), "fCU3");
    EXPECT_EQ(ordered("rFA3 e5, fCU4 g5").act("fire e5 g5: 2 cavalry artillery").at("g5"), "fCU2");
    EXPECT_EQ(melee("rLN3 g4, fCU4 g5").act("retire: 2 cavalry artillery; retreat g7").at("g7"), "fCU2");
}

TEST(Ruling, N09ASquareNeedsThreeCards) {
    const auto* charge = "play forward; order g5; melee g5 g4";
    EXPECT_EQ(Trial("fLC4 g5, rLN3 g4", "army.russian.cards = 2").act(charge).refusal("square"), "hex.square.form");
    Trial game("fLC4 g5, rLN3 g4", "army.russian.cards = 3");
    game.act(charge).act("square: artillery / artillery");
    EXPECT_EQ(game.at("g4"), "rLN3 square");
    EXPECT_EQ(game.cards(russians), 2);
}

TEST(Ruling, N10ACavalryChargeRollsOneDieAtAnOldSquare) {
    Trial game = melee("rHC4 g4, fLN4 g5, square g5", "cavalry-charge").act("stand: cavalry / infantry");
    EXPECT_EQ(game.board(), "rHC3 g4, fLN3 square g5");
    EXPECT_EQ(game.choices(), "end-turn");
}

TEST(Ruling, N11ASquareHasNoSupport) {
    Trial game = ordered("rLN3 g3, fLN3 g5, square g5, fLN f6, fLN g6").act("fire g3 g5: flag 2 cavalry");
    EXPECT_EQ(game.at("g5"), "fLN2 square");
    game = ordered("fLN4 g7, rLN3 g5, square g5, rLN f4, rLN g4").act("fire g7 g5: flag 3 cavalry; ignore 1");
    EXPECT_EQ(game.at("g5"), "rLN3 square");
}

TEST(Ruling, N12ASquareCostsAnAssaultOneOrder) {
    Trial game("rLN e3, rLN f3, rLN g3, rLN h3, rLN i3, rLN a1, square a1");
    game.act("play assault-centre; order e3; order f3; order g3");
    EXPECT_EQ(game.choices("order"), "h3, i3");
    EXPECT_EQ(game.act("order h3").choices("order"), "");
}

TEST(Ruling, N13FieldWorksHelpOnlyAcrossTheirOwnSides) {
    Trial open = melee("rLC4 g4, fLN4 g5, works g5 sw se");
    EXPECT_EQ(open.refusal("square"), "allowed");
    EXPECT_EQ(open.act("stand: flag 3 artillery").choices(), "retreat f6, retreat g6");

    Trial across = melee("rLC4 g4, fLN4 g5, works g5 nw ne");
    EXPECT_EQ(across.refusal("square"), "hex.terrain.works");
    EXPECT_EQ(across.act("stand: flag artillery").choices(), "ignore 0, ignore 1");
}

TEST(Ruling, N14SupportOutlivesTheLeader) {
    Trial game = ordered("rLN3 g3, fLN4* g5, fLN f5, fLN h5").act("fire g3 g5: infantry 2 flag / 2 sabre");
    EXPECT_EQ(game.banners(russians), 1);
    EXPECT_EQ(game.choices(), "ignore 0, ignore 1");
    EXPECT_EQ(game.act("ignore 1; retreat g6").at("g6"), "fLN3");
}

TEST(Ruling, N15FourFriendsAreNoBetterThanTwo) {
    Trial game = ordered("fLN4 g3, rLN3 g5, rLN f5, rLN h5, rLN f6, rLN g6").act("fire g3 g5: 3 flag cavalry");
    EXPECT_EQ(game.choices("ignore"), "0, 1, 2");
    EXPECT_EQ(game.act("ignore 2; retreat g4").at("g4"), "rLN3");
}

TEST(Ruling, N16ALeaderRidesThroughTheEnemy) {
    const auto driven = [](const std::string& in_his_way) {
        return ordered("fLT4 g5, r* g4, river h3, " + in_his_way).act("melee g5 g4: 4 flag");
    };
    EXPECT_EQ(driven("fHC3 g3, town g3").act("retreat g2: 4 cavalry").at("g2"), "r*");
    EXPECT_EQ(driven("fHC3 g3, town g3").act("retreat g2: 3 cavalry sabre").banners(french), 1);
    EXPECT_EQ(driven("fLN4 g3, square g3").act("retreat g2: flag").at("g2"), "r*");
    EXPECT_EQ(driven("f* g3").act("retreat g2").at("g2"), "r*");
}

TEST(Ruling, N17MilitiaSabresKillALoneLeader) {
    EXPECT_EQ(ordered("rMI4 g4, f* g5").act("melee g4 g5: sabre 3 cavalry").banners(russians), 1);
    EXPECT_EQ(ordered("rMI4 g3, f* g5").refusal("fire g3 g5"), "hex.fire");
}

TEST(Ruling, N18ALeaderWithNoGroundBehindHim) {
    Trial baseline = melee("fLT4 g2, rLN1* g1").act("stand: 4 infantry / flag");
    EXPECT_EQ(baseline.board(), "fLT4 g2");
    EXPECT_EQ(baseline.banners(french), 1);

    Trial river = melee("fLT4 g5, rLN1* g4, river g3 h3").act("stand: 4 infantry / flag");
    EXPECT_EQ(river.board(), "fLT4 g5");
    EXPECT_EQ(river.banners(french), 2);
}

TEST(Ruling, N19ATrappedBatteryPaysAndBattlesBack) {
    Trial game = melee("rLN3 g4, fFA3 g5, river f6 g6").act("stand: flag 2 cavalry / infantry 3 cavalry");
    EXPECT_EQ(game.board(), "rLN2 g4, fFA2 g5");
}

TEST(Ruling, N20RetiringCavalryFearsOnlyCavalryFaces) {
    Trial game = melee("fLN4 g5, rLC4 g4").act("retire: cavalry 2 sabre flag");
    EXPECT_EQ(game.choices("retreat"), "f2, g2, h2");
    EXPECT_EQ(game.act("retreat g2; advance g4").board(), "rLC3 g2, fLN4 g4");
    EXPECT_EQ(melee("fLN4 g3, rLC4 g2").refusal("retire"), "hex.melee.retire");
}

TEST(Ruling, N21CavalryMayRetireOntoALeader) {
    Trial game = melee("fLN4 g5, rLC4 g4, r* g3, river h3 f2 g2").act("retire: 4 flag");
    EXPECT_EQ(game.board(), "rLC4* g3, fLN4 g5");
}

TEST(Ruling, N22ABonusMeleeAllowsANewReaction) {
    Trial game = melee("fLC4 g5, rLN3 g4").hold(russians, "first-strike");
    game.act("first-strike: 3 artillery / 2 flag 2 artillery; ignore 1; retreat g3");
    EXPECT_EQ(game.board(), "rLN3 g3, fLC4 g5");
    EXPECT_EQ(game.act("advance g4; melee g4 g3").choices(), "square, stand");
}

TEST(Ruling, N23AHorseBatteryCutToOneBlockStillAttacks) {
    Trial game = ordered("rHA3 g3, fLT4 g5").hold(french, "first-strike");
    game.act("move g3 g4; melee g4 g5; first-strike: 2 artillery 2 cavalry / 2 infantry");
    EXPECT_EQ(game.board(), "rHA1 g4, fLT2 g5");
}

TEST(Ruling, N24ABounceWastesTheSupportingGuns) {
    Trial game = ordered("fLC4 g5, rLN3 g4, fFA3 e4").act("order e4; melee g5 g4; support e4");
    EXPECT_EQ(Trial(game).act("square: flag; retreat g6").refusal("fire e4 g4"), "hex.battle");
    EXPECT_EQ(game.act("square: artillery / 2 infantry 2 cavalry").at("g4"), "rLN1 square");
}

TEST(Ruling, N25ABatterySupportsOneMeleeATurn) {
    Trial game("fLC4 g5, rLN1 g4, rLN3 h3, fFA3 e4, fFA3 j3");
    game.act("play forward; order g5; order e4; order j3; melee g5 g4; support e4; done; stand: infantry 6 cavalry");
    game.act("advance g4; melee g4 h3");
    EXPECT_EQ(game.refusal("support e4"), "hex.battle");
    EXPECT_EQ(game.act("support j3").dice("stand"), 7);
}

TEST(Ruling, N26FireAndHoldIsSpoiltByARetreatingEnemy) {
    Trial game("fLN4 g7, rFA3 g5, fLN4 h3, river f4");
    game.act("play fire-and-hold; order g7; order h3; fire g7 g5: flag 4 cavalry");
    EXPECT_EQ(game.at("g4"), "rFA3");
    EXPECT_EQ(game.refusal("fire h3 g4"), "hex.fire");
    EXPECT_EQ(game.refusal("melee h3 g4"), "hex.card.fire-and-hold");
}

TEST(Ruling, N27ACavalryChargeWithNoCavalryIsOneOrdinaryOrder) {
    Trial game = ordered("fLN4 g5, rLN3 g4, fLN4 a9", "cavalry-charge");
    EXPECT_EQ(game.choices("order"), "");
    EXPECT_EQ(game.furthest("move g5"), 1);
    EXPECT_EQ(game.dice("melee g5 g4"), 5);
}

TEST(Ruling, N28RallyStopsAtStartingStrength) {
    Trial game("rLN2/3 e5, fLN4 g5");
    game.act("play rally: 3 infantry sabre flag");
    EXPECT_EQ(game.at("e5"), "rLN3");
    EXPECT_EQ(game.dice("fire e5 g5"), 3);
}

TEST(Ruling, N29ShortSupplyCrossesRivers) {
    Trial game("fLN4 a9, rLN3* g5, river a2 b2 c2 d2 e2 f2 g2 h2 i2 j2 k2 l2");
    EXPECT_EQ(game.act("play short-supply; name g5; place g1").board(), "rLN3* g1, fLN4 a9");
}

TEST(Ruling, N30ACounterAttackCopiesAScout) {
    Trial game("rLN3 a1, fLN4 a9, fLN4 k9, fLN4 l9, no reserves");
    game.hold(french, "counter-attack").hold(russians, "scout-left").stack("rally forward");
    EXPECT_EQ(game.act("play scout-left; end-turn").choices(), "discard forward, discard rally");
    game.act("discard rally").stack("elan bombard").act("play counter-attack");
    EXPECT_EQ(game.choices("order"), "k9, l9");
    EXPECT_EQ(game.act("order k9").choices("order"), "");
    EXPECT_EQ(game.act("end-turn").choices(), "discard bombard, discard elan");
}

}  // namespace
}  // namespace vedette::hex::cases
