// Cards, nations and unit types that an author adds.
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

constexpr auto voltigeurs = R"(
    deck.voltigeurs = 2
    [cards.voltigeurs]
    text = "Two light infantry go 3 hexes and may still fire, with an extra die, or two for the guard."
    orders = 2
    units = "light infantry"
    move = 3
    move-and-battle = 3
    battle = "fire"
    dice = { any = 1, guard = 2 })";

TEST(ANewCard, OrdersMovesAndBattlesAsItSays) {
    Trial game =
        Trial("fLT g8, fYG i5, fLT f2, fLN a9, fLC c9, f* e9, rGR g3, rGR k5", voltigeurs).act("play voltigeurs");
    EXPECT_TRUE(game.cited("card.voltigeurs"));
    EXPECT_EQ(game.choices(), "done, order f2, order g8, order i5");
    EXPECT_EQ(game.after("order f2").refusal("melee f2 g3"), "card.voltigeurs");
    game.act("order g8; order i5");
    EXPECT_EQ(game.furthest("move f2"), 0);
    EXPECT_EQ(game.dice("fire i5 k5"), 7);
    EXPECT_EQ(game.act("move g8 g5").dice("fire g5 g3"), 4);
}

TEST(ANewCard, GivesAnArmyWithoutItsUnitsOneOrdinaryOrder) {
    const Trial game = Trial("fLN g5, rLN g4", voltigeurs).act("play voltigeurs; order g5");
    EXPECT_EQ(game.furthest("move g5"), 1);
    EXPECT_EQ(game.dice("melee g5 g4"), 5);
}

TEST(ANewCard, MayBeLikeAnotherWhichItLeavesAsItWas) {
    const Trial game("fFA e5, fHA a9, fLN c9, rGR g5", R"(
        deck.grand-battery = 1
        cards.grand-battery = { like = "bombard", text = "One battery has four more dice.", orders = 1, dice = 4 })");
    EXPECT_EQ(game.after("play grand-battery").choices("order"), "a9, e5");
    const Trial grand = game.after("play grand-battery; order e5");
    EXPECT_TRUE(grand.cited("card.grand-battery"));
    EXPECT_EQ(grand.dice("fire e5 g5"), 7);
    EXPECT_EQ(grand.furthest("move e5"), 3);
    EXPECT_EQ(grand.furthest("move a9"), 0);
    EXPECT_EQ(game.after("play bombard; order e5; order a9").dice("fire e5 g5"), 5);
}

TEST(ANewCard, IsCopiedByACounterAttackOnTheOtherFlank) {
    Trial game("fLN a9, rLN a1, rLN k1, no reserves", R"(
        deck.feint-left = 1
        cards.feint-left = { text = "One order on your left.", orders = { left = 1 } }
        cards.feint-right = { text = "One order on your right.", orders = { right = 1 } }
        deck.feint-right = 1)");
    EXPECT_EQ(game.act("play feint-left; end-turn; play counter-attack").choices("order"), "a1");
}

TEST(AStandardCard, MayHaveItsFiguresChanged) {
    const Trial game("fLN g6, fLN a9, rGR g4", "cards.bayonet-charge = { orders = 1, dice = { line = 2 } }");
    EXPECT_EQ(game.after("play bayonet-charge; order g6; move g6 g5").dice("melee g5 g4"), 7);
    EXPECT_EQ(game.after("play bayonet-charge; order g6").furthest("move a9"), 0);
}

constexpr auto saxons = R"(
    army.french.iron-will = 1
    [nations.saxon]
    colour = "#cccccc"
    iron-will = true
    units.guard = { like = "saxon-line", code = "SG", blocks = 5 }
    units.horse = { label = "Horse", code = "SH", arm = "cavalry", blocks = 2, move = 4 }
    [nations.saxon.units.line]
    like = "french-conscript"
    blocks = 3
    hexes-per-flag = [2, 1]
    fire-bonus = { still = 2, moved = -1 }
    [goals.honour]
    text = "A banner for each Saxon unit on the bridge."
    for = "french"
    each = { units = "saxon", in = ["e5", "e3"] })";

TEST(ANewNation, HasItsOwnTypesAndRulesAndIsKnownToGoals) {
    Trial game("f:saxon-line e5, f:saxon-horse a9, fCON e3, rGR g5", saxons);
    EXPECT_EQ(game.board(), "fLN4 e3, fLN3 e5, rGR4 g5, fSH2 a9");
    EXPECT_EQ(game.banners(french), 1);
    const Trial sent = game.after("play forward; order e5; order a9");
    EXPECT_EQ(sent.furthest("move a9"), 4);
    EXPECT_EQ(sent.dice("fire e5 g5"), 5);
    EXPECT_EQ(sent.after("move e5 e4").dice("fire e4 g5"), 1);
    game.pass().act("play forward; order g5; fire g5 e5: 2 flag 2 sabre");
    EXPECT_EQ(game.after("ignore 0").choices("retreat"), "c8, d8, e8, f8");
    EXPECT_EQ(game.after("ignore 1").choices("retreat"), "d7, e7, f7");
}

TEST(AUnitType, InheritsThroughSeveralStepsWithItsNation) {
    const std::string toml = std::string("unit-types.veterans = { like = 'saxon-guard', melee-bonus = 1 }\n") + saxons;
    const Trial game = Trial("f:veterans e5, rGR g5", toml).act("play forward; order e5");
    EXPECT_EQ(game.at("e5"), "fSG5");
    EXPECT_EQ(game.banners(french), 1);
    EXPECT_EQ(game.dice("fire e5 g5"), 7);
    EXPECT_EQ(game.after("move e5 f5").dice("melee f5 g5"), 6);
}

TEST(AUnitType, OfANationMayBeAmendedForItsHeirsToo) {
    const Trial game("f:british-line e5, f:highlanders a9, f:british-grenadier c9", R"(
        unit-types.british-line.blocks = 6
        unit-types.highlanders = { like = "british-line", code = "HL" })");
    EXPECT_EQ(game.board(), "fLN6 e5, fHL6 a9, fGR4 c9");
}

TEST(AUnitType, MayBeLikeOneOfAnotherArm) {
    const Trial game("f:dismounted e5, f:mounted a9, rGR g5", R"(
        unit-types.dismounted = { like = "french-light-cavalry", arm = "infantry", move = 1 }
        unit-types.mounted = { like = "french-light", arm = "cavalry", move = 3 })");
    EXPECT_EQ(game.after("play forward; order e5").dice("fire e5 g5"), 4);
    EXPECT_EQ(game.after("play forward; order a9").furthest("move a9"), 3);
}

}  // namespace
}  // namespace vedette::hex::cases
