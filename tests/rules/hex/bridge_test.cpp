#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

// Special rules 6 and 7. The bridge at h8 touches g8 and h9 on the east bank, and i7 and i8 on the west.

constexpr auto blow = "play probe-centre; demolish";

TEST(Demolition, LosesEveryUnitThatIsNotFullyAcross) {
    Trial game = Trial::berezina("fLN h8, fLN g8, fLC a9, fLN i8, fLN g6, rLN a1").act(blow);
    EXPECT_TRUE(game.cited("special.bridge.demolition"));
    EXPECT_EQ(game.board(), "rLN3 a1, fLN4 g6, fLN4 i8");
    EXPECT_EQ(game.banners(russians), 3);
}

TEST(Demolition, IsForTheFrenchOnceAtTheEndOfTheirTurn) {
    Trial game = Trial::berezina("fLN i8, rLN a1");
    EXPECT_EQ(game.refusal("demolish"), "hex.turn");
    EXPECT_EQ(Trial(game).pass().act("play forward").refusal("demolish"), "special.bridge.demolition");
    game.stack("rally elan").act(blow);
    EXPECT_EQ(game.cards(french), 5);
    EXPECT_EQ(game.act("done").cards(french), 6);
    EXPECT_EQ(game.to_act(), "russian");
    game.pass().act("done; play probe-centre; order i8");
    EXPECT_EQ(game.refusal("move i8 h8"), "hex.terrain.movement");
    EXPECT_EQ(game.refusal("demolish"), "special.bridge.demolition");
}

TEST(Demolition, BeforeAnyoneHasCrossedLosesTheGame) {
    Trial game = Trial::built_in("berezina", "5 sabre").pass().act(blow);
    EXPECT_EQ(game.banners(russians), 7);
    EXPECT_EQ(game.result(), "russian: 7 banners to 0, the last for units cut off by the bridge");
    game = Trial::built_in("berezina", "5 sabre").pass();
    game.act("play force-march; section centre; move g8 i7; demolish");
    EXPECT_EQ(game.banners(russians), 6);
    EXPECT_EQ(game.result(), "");
}

TEST(Demolition, StrandedLeadersStayOrAreLost) {
    const auto* set_up = "fLN* e7, f* a9, fLN* h8, f* j8";
    for (const Options& stay : {Options{}, Options{{"stranded-leaders", "stay"}}}) {
        const Trial game = Trial::berezina(set_up, stay).act(blow);
        EXPECT_EQ(game.board(), "f* e7, f* g8, f* j8, f* a9");
        EXPECT_EQ(game.banners(russians), 2);
        EXPECT_EQ(Trial::berezina("fLN e7, Jomini e7", stay).act(blow).result(), "");
    }
    const Options lost{{"stranded-leaders", "lost"}};
    const Trial game = Trial::berezina(set_up, lost).act(blow);
    EXPECT_EQ(game.board(), "f* j8");
    EXPECT_EQ(game.banners(russians), 5);
    EXPECT_EQ(Trial::berezina("fLN e7, Jomini e7", lost).act(blow).result(), "russian: Jomini is dead");
}

TEST(Demolition, ALeaderOnTheBridgeScramblesToTheNearestFreeHexOfTheEastBank) {
    EXPECT_EQ(Trial::berezina("f* h8, rLN g8").act(blow).at("h9"), "f*");
}

TEST(Demolition, KeepsShortSupplyFromSendingTheFrenchBack) {
    Trial game = Trial::berezina("fLN g6, fLN j5").stack("rally").act(blow).act("done");
    game.act("play short-supply");
    EXPECT_EQ(Trial(game).act("name j5").choices("place"), "j9, k9, l9");
    EXPECT_EQ(game.act("name g6").at("i8"), "fLN4");
    game = Trial::berezina("fLN g6, fLN i8").stack("rally").act(blow).act("done; play short-supply; name g6");
    EXPECT_EQ(game.at("g6"), "fLN4");
}

TEST(FlankCards, TheFrenchMustReplaceThoseThatTheyHold) {
    const auto* tactics = "bombard bombard rally elan leadership leadership short-supply";
    Trial game = Trial::berezina("fLN i8");
    game.hold(french, "scout-left probe-left attack-left assault-left probe-right").stack(tactics).act(blow);
    EXPECT_TRUE(game.cited("special.bridge.must-swap"));
    EXPECT_EQ(game.seen(Viewer::second, CardMove::swapped), "scout-left probe-left attack-left assault-left");
    EXPECT_EQ(game.cards(french), 5);
    EXPECT_EQ(game.hand(french).find("left"), std::string::npos);
}

TEST(FlankCards, TheOptionAddsCardsForSeveralSections) {
    const auto swapped = [](const Options& options) {
        Trial game = Trial::berezina("fLN i8", options);
        game.hold(french, "recon-in-force coordinated-advance flank-attack forward counter-attack");
        game.hold(russians, "forward probe-right probe-left counter-attack");
        game.stack("bombard bombard rally elan leadership").act(blow);
        return game.seen(Viewer::spectator, CardMove::swapped) + "; " + game.choices("swap");
    };
    EXPECT_EQ(swapped({}), "; probe-right");
    EXPECT_EQ(swapped({{"flank-cards", "only"}}), "; probe-right");
    EXPECT_EQ(swapped({{"flank-cards", "any"}}),
              "recon-in-force coordinated-advance flank-attack forward; forward, probe-right");
}

/// The bridge is gone, and the French are to play.
Trial after_the_fall(const std::string& set_up, const Options& options = {}) {
    return Trial::berezina(set_up, options).stack("rally elan").act(blow).act("done").pass().act("done");
}

TEST(FlankCards, TheFrenchMustReplaceThoseThatTheyDrawLater) {
    EXPECT_EQ(Trial::berezina("fLN i8").stack("probe-left").pass().hand(french), "probe-left probe-centre");
    for (const std::string setting : {"only", "any"}) {
        const Trial game = after_the_fall("fLN i8", {{"flank-cards", setting}});
        EXPECT_TRUE(
            Trial(game).stack("probe-left").pass().seen(Viewer::second, CardMove::swapped).starts_with("probe-left"));
        EXPECT_EQ(Trial(game).stack("probe-left").pass().hand(french).find("left"), std::string::npos);
        EXPECT_EQ(Trial(game).stack("forward").pass().hand(french).find("forward") == std::string::npos,
                  setting == "any");
    }
}

TEST(FlankCards, AScoutsCardsAreSwappedBeforeTheChoice) {
    Trial game = after_the_fall("fLN i8").hold(french, "scout-right").stack("probe-left attack-left");
    game.act("play scout-right; end-turn");
    EXPECT_NE(game.choices("discard"), "");
    EXPECT_EQ(game.choices("discard").find("left"), std::string::npos);
    EXPECT_EQ(game.cards(french), 7);
}

TEST(FlankCards, APledgedCardIsSwappedWhenItReturns) {
    Trial game = Trial::berezina("rLC j5, fLN j6", {}, "army.french.cards = 3");
    game.hold(french, "probe-left probe-left probe-left").act("play forward; order j5; melee j5 j6");
    game.act("square: flag; retreat j4; end-turn").stack("bombard bombard").act("play probe-left; demolish");
    EXPECT_EQ(game.seen(Viewer::second, CardMove::swapped), "probe-left");
    game.act("done").stack("leadership").pass().act("done; play probe-right; order j6").stack("bayonet-charge");
    EXPECT_EQ(game.act("leave-square j6").seen(Viewer::second, CardMove::swapped).substr(0, 10), "probe-left");
}

TEST(FlankCards, TheRussiansMayReplaceOrKeepTheirs) {
    Trial game = Trial::berezina("fLN i8").hold(russians, "probe-right attack-right probe-left").stack("scout-right");
    game.act(blow);
    EXPECT_EQ(game.choices(), "done, swap attack-right, swap probe-right");
    EXPECT_EQ(game.refusal("swap probe-left"), "special.bridge.may-swap");
    EXPECT_EQ(game.act("swap probe-right").choices("swap"), "attack-right, scout-right");
    EXPECT_EQ(game.seen(Viewer::first, CardMove::swapped), "probe-right");
    EXPECT_EQ(game.act("done").hand(russians), "scout-right probe-left attack-centre attack-right");
    EXPECT_EQ(game.stack("assault-right").pass().choices(), "done, swap assault-right");
}

TEST(FlankCards, TheRussiansAreAskedWhateverTheyDraw) {
    for (const std::string setting : {"only", "any"}) {
        Trial game = after_the_fall("fLN i8", {{"flank-cards", setting}}).stack("bombard").pass();
        EXPECT_EQ(game.stack("forward").pass().choices(), setting == "any" ? "done, swap forward" : "done");
    }
}

TEST(FlankCards, RedrawsEndWhenOnlyFlankCardsAreLeft) {
    Trial game = Trial::berezina("fLN i8", {}, "remove = ['deck']\ndeck = { attack-centre = 5, probe-left = 10 }");
    EXPECT_EQ(game.act("play probe-left; demolish; done").cards(french), 6);
    EXPECT_EQ(game.choices(), "play attack-centre");

    game = Trial::berezina("fLN i8", {}, "remove = ['deck']\ndeck = { attack-right = 15 }");
    game.act("play attack-right; demolish");
    int swaps = 0;
    for (; swaps < 20 && game.refusal("swap attack-right") == "allowed"; ++swaps) game.act("swap attack-right");
    EXPECT_EQ(swaps, 4);
}

TEST(Seizure, ARussianUnitThatEntersTheBridgeBringsItDown) {
    Trial game =
        Trial::berezina("rLC* f8, fLN a9, fLN j8").hold(french, "probe-left").hold(russians, "forward probe-right");
    game.stack("rally").act("play forward; order f8");
    EXPECT_EQ(game.refusal("move f8 i8"), "hex.move");
    EXPECT_TRUE(game.act("move f8 h8").cited("special.bridge.seized"));
    EXPECT_EQ(game.board(), "rLC4* g8, fLN4 j8");
    EXPECT_EQ(game.banners(russians), 1);
    EXPECT_EQ(game.banners(french), 0);
    EXPECT_EQ(game.hand(french), "probe-centre rally");
    EXPECT_EQ(game.choices(), "done, swap probe-right");
}

TEST(Seizure, FollowsTheOptionForStrandedLeaders) {
    const auto* rush = "play forward; order g8; move g8 h8";
    EXPECT_EQ(Trial::berezina("rLN g8, Jomini a9").act(rush).result(), "");
    EXPECT_EQ(Trial::berezina("rLN g8, Jomini a9", {{"stranded-leaders", "lost"}}).act(rush).result(),
              "russian: Jomini is dead");
}

TEST(Seizure, ComesWithAnAdvanceOrARetreatToo) {
    Trial advance = Trial::berezina("rLC4 i7, fLN1 h8, fLN a9");
    advance.act("play forward; order i7; melee i7 h8; stand: 4 infantry; advance h8; done");
    EXPECT_EQ(advance.board(), "rLC4 i7");
    EXPECT_EQ(advance.choices(), "end-turn");

    Trial retreat = Trial::berezina("fLN4 j9, rMI4 h9, rLN g8, fLN a9");
    retreat.act("play forward; order j9; fire j9 h9: flag 3 sabre");
    EXPECT_EQ(retreat.board(), "rLN3 g8, rMI4 h9, fLN4 j9");
    EXPECT_EQ(retreat.banners(russians), 1);
}

TEST(Seizure, IsNotForALoneLeaderNorInTheStandardGame) {
    Trial game = Trial::berezina("r* g8, fLN a9").act("play forward; order-leader g8; ride g8 h8");
    EXPECT_EQ(game.board(), "r* h8, fLN4 a9");
    EXPECT_EQ(ordered("rLN g8, fLN a9, bridge h8").act("move g8 h8").board(), "rLN3 h8, fLN4 a9");
}

TEST(Seizure, ANewCossackCanReachTheBridgeOnTheSecondTurnAndWin) {
    Trial game = Trial::built_in("berezina", "cavalry 4 sabre");
    game.act("raise i3; play la-grande-manoeuvre; order i3");
    EXPECT_EQ(game.refusal("move i3 h8"), "hex.move");
    game.act("move i3 h5; end-turn").pass().act("play attack-centre; order h5; move h5 h8");
    EXPECT_EQ(game.result(), "russian: 7 banners to 0, the last for units cut off by the bridge");
}

TEST(Seizure, AUnitThrownBackFromARetreatHasStillGivenGround) {
    Trial attacker = Trial::berezina("rLC4 h9, fLN4 g9, rLN g8").hold(french, "first-strike");
    attacker.act("play forward; order h9; melee h9 g9; first-strike: flag 3 infantry; done");
    EXPECT_EQ(attacker.board(), "rLN3 g8, rLC4 h9");
    EXPECT_EQ(attacker.choices(), "end-turn");

    Trial defender("fLT4 g5, rLC4 g4, lake h3",
                   "demolition = { side = 'french', bridge = 'g3', becomes = 'river', far-bank = 'g5' }");
    defender.act("play forward; order g5; melee g5 g4; stand: flag 3 infantry");
    EXPECT_EQ(defender.board(), "rLC4 g4, fLT4 g5");
    EXPECT_EQ(defender.choices(), "end-turn");
}

}  // namespace
}  // namespace vedette::hex::cases
