#include <gtest/gtest.h>

#include "rules/hex/notation.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

// Special rules 1 to 5. The river runs g1 to g5, f6, g7, h7 and i9; the French bank to the west is on the right.

/// The Mother Russia roll comes to nothing, since sabres are switched off.
Trial opening(const std::string& id = "berezina") {
    return Trial::built_in(id, "5 sabre");
}

std::string hexes_with(const Scenario& scenario, const std::string& terrain) {
    std::vector<std::string> names;
    for (const Hex hex : HexSet::all()) {
        if (scenario.charts.terrain[scenario.map.terrain[hex]].name == terrain) names.push_back(name_of(hex));
    }
    return joined(names, " ");
}

std::string leaders_of(const Scenario& scenario) {
    std::vector<std::string> names;
    for (const Hex hex : HexSet::all()) {
        for (const LeaderSetUp& leader : scenario.leaders) {
            if (leader.hex != hex) continue;
            const bool vital =
                scenario.stakes.fatal.has(piece_of(static_cast<LeaderId>(&leader - scenario.leaders.data() + 1)));
            names.push_back(leader.name + (leader.free_order && vital ? "! " : " ") + name_of(hex));
        }
    }
    return joined(names, ", ");
}

TEST(Berezina, TheStandardGameHasThePrintedArmies) {
    const Trial game = opening("berezina-standard");
    EXPECT_EQ(game.board(),
              "rLN3 a1, rGR4* b1, rLN3 c1, rHC4* j1, rLC4 l1, "
              "rFA3 d2, rLT3 e2, rCOS2 f2, rLN3 h2, rHA3 i2, rLT3 j2, rLT3 k2, "
              "rMI4 b3, rHC4 c3, rLN3 d3, rLN3* b4, rGR4 c4, "
              "rLT3 b5, fLN4* f5, fLT4 i5, fLN4 j5, fLN4* k5, fFA3 g6, "
              "fLN4 d7, fFA3 e7, fLN4 f7, fCU4 j7, "
              "fLT4 c8, f* d8, fLC4 e8, fLN4 g8, fLN4* i8, fOG4 j8");
    EXPECT_EQ(leaders_of(game.scenario()),
              "Steingel b1, Chichagov j1, Wlastov b4, Partouneaux f5, Oudinot k5, Victor d8, Ney i8");
    Trial french_turn = Trial(game).pass().act("play la-grande-manoeuvre; order k5");
    EXPECT_EQ(french_turn.refusal("move k5 off"), "special.exit");
    EXPECT_EQ(french_turn.refusal("demolish"), "special.bridge.demolition");
}

TEST(Berezina, TheSpecialRulesKeepTheStandardMapHandsAndBanners) {
    for (const std::string id : {"berezina-standard", "berezina"}) {
        const Trial game = opening(id);
        const Scenario& scenario = game.scenario();
        EXPECT_EQ(hexes_with(scenario, "river"), "g1 g2 g3 g4 g5 f6 g7 h7 i9");
        EXPECT_EQ(hexes_with(scenario, "bridge"), "h8");
        EXPECT_EQ(hexes_with(scenario, "forest"), "f2 h3 f4 h5 i5 b8");
        EXPECT_EQ(hexes_with(scenario, "hill"), "d4 c5 d5 b6");
        EXPECT_EQ(hexes_with(scenario, "town"), "k7 f9");
        EXPECT_EQ(parts_of(hexes_with(scenario, "clear"), ' ').size(), 113U - 22U);
        EXPECT_EQ(game.to_act(), "russian");
        EXPECT_EQ(game.choices(), "play attack-centre");
        EXPECT_EQ(game.cards(russians), 5);
        EXPECT_EQ(game.cards(french), 6);
        for (const Side side : both_sides) EXPECT_EQ(scenario.armies[side].banners_to_win, 7);
        EXPECT_EQ(Trial::built_in(id, "5 flag").choices("entrench"), "");
    }
    const auto units_only = [](std::string board) {
        std::erase(board, '*');
        return board;
    };
    EXPECT_EQ(units_only(opening().board()), units_only(opening("berezina-standard").board()));
}

TEST(Berezina, ClausewitzAndJominiStartWithTheTwoLineUnits) {
    const Trial game = opening();
    EXPECT_EQ(leaders_of(game.scenario()),
              "Steingel b1, Chichagov j1, Clausewitz! h2, Wlastov b4, Partouneaux f5, Oudinot k5, Jomini! f7, Victor "
              "d8, Ney i8");
    EXPECT_EQ(game.at("h2"), "rLN3*");
    EXPECT_EQ(game.at("f7"), "fLN4*");
}

TEST(FreeOrder, ComesEveryTurnWhateverTheCard) {
    Trial game = opening();
    game.act("play first-strike; ride h2 j3; end-turn; play first-strike; ride f7 f8; end-turn");
    EXPECT_TRUE(game.act("play probe-right").cited("special.free-order"));
    game.act("order a1; order b3");
    EXPECT_EQ(game.furthest("ride j3"), 3);
    EXPECT_EQ(game.furthest("ride j1"), 0);
    EXPECT_EQ(game.furthest("ride f8"), 0);
}

TEST(FreeOrder, TheUnitHeStartsWithMovesWithHimAndFightsOneBattle) {
    Trial game("fLN4 g7, Jomini g7, rLN3 g5, rLN3 i6");
    EXPECT_TRUE(game.act("play first-strike").cited("special.free-order.starts-with"));
    EXPECT_EQ(game.dice("fire g7 g5"), 4);
    EXPECT_EQ(game.act("move g7 g6").at("g6"), "fLN4*");
    EXPECT_EQ(game.furthest("ride g6"), 0);
    EXPECT_EQ(game.act("melee g6 g5; stand: 5 infantry; done").refusal("fire g6 i6"), "hex.battle");
}

TEST(FreeOrder, IsLostByTheUnitThatHeRidesAwayFrom) {
    Trial game("fLN4 g7, Jomini g7, rLN3 g5");
    EXPECT_EQ(Trial(game).act("play first-strike; ride g7 g9").choices(), "end-turn");
    game.act("play probe-centre; order g7");
    EXPECT_EQ(Trial(game).act("ride g7 g9").dice("fire g7 g5"), 4);
    EXPECT_EQ(game.act("detach g7; move g7 g6").board(), "rLN3 g5, fLN4 g6, f* g7");
}

TEST(FreeOrder, HasNeitherTheCardsBonusesNorItsLimits) {
    const Trial game("fLN4 g7, Jomini g7, rLN3 g5");
    Trial free = Trial(game).act("play fire-and-hold");
    EXPECT_EQ(free.dice("fire g7 g5"), 4);
    EXPECT_EQ(free.furthest("move g7"), 1);
    EXPECT_EQ(free.act("order g7").dice("fire g7 g5"), 5);
    EXPECT_EQ(free.furthest("move g7"), 0);
    EXPECT_EQ(Trial(game).act("play la-grande-manoeuvre").furthest("ride g7"), 3);
    EXPECT_EQ(Trial(game).act("play la-grande-manoeuvre").dice("fire g7 g5"), 4);
}

TEST(FreeOrder, MayBeKeptUnderColdSteel) {
    Trial game("fLT4 g5, Jomini g5, rLN3 g4");
    game.act("play give-them-the-cold-steel");
    EXPECT_EQ(game.furthest("move g5"), 2);
    EXPECT_EQ(game.dice("melee g5 g4"), 4);
    EXPECT_EQ(game.act("order g5").furthest("move g5"), 0);
    EXPECT_EQ(game.dice("melee g5 g4"), 5);
}

TEST(FreeOrder, MayBringAUnitOutOfSquare) {
    EXPECT_EQ(Trial("fLN4 g5, Jomini g5, square g5").act("play first-strike; leave-square g5").at("g5"), "fLN4*");
}

TEST(FreeOrder, DoesNotSlipASquareIntoAGrandeManoeuvre) {
    Trial game("fLN4 g5, Jomini g5, square g5, fLN4 a9");
    game.act("play la-grande-manoeuvre; leave-square g5");
    EXPECT_EQ(game.refusal("order g5"), "hex.card.grande-manoeuvre");
    EXPECT_EQ(game.furthest("move g5"), 1);
    game.act("end-turn").pass().act("play la-grande-manoeuvre; order g5");
    EXPECT_EQ(game.furthest("move g5"), 4);
}

TEST(FreeOrder, AUnitHeJoinsMayBattleButMovesOnlyOnACard) {
    const Trial game("Clausewitz e3, rLN3 g3, fLN4 g5, rLN3 a1, rLN3 e5, fLN4 d5");
    Trial joined = Trial(game).act("play forward; order a1; ride e3 g3");
    EXPECT_EQ(joined.refusal("move g3 g4"), "special.free-order.joins");
    EXPECT_EQ(joined.dice("fire g3 g5"), 3);
    EXPECT_EQ(Trial(game).act("play first-strike; ride e3 e5").dice("melee e5 d5"), 3);
    EXPECT_EQ(Trial(game).act("play forward; order g3; ride e3 g3; move g3 g4").at("g4"), "rLN3*");
    EXPECT_EQ(Trial(game).act("play forward; order g3; move g3 g4; ride e3 g4").dice("melee g4 g5"), 3);
}

TEST(SuddenDeath, KillingClausewitzOrJominiWinsAtOnce) {
    for (const std::string banners : {"on", "off"}) {
        Trial game = Trial::built_in("berezina", "5 sabre", {{"french-leader-banners", banners}});
        game.act("play first-strike; ride h2 j4; end-turn; play forward; order j5; melee j5 j4: sabre 3 flag");
        EXPECT_EQ(game.result(), "french: Clausewitz is dead");
        EXPECT_TRUE(game.cited("special.sudden-death"));
    }
    Trial game = opening().pass();
    game.act("play first-strike; ride f7 d6; end-turn; play forward; order c4; move c4 d5; melee d5 d6: sabre 4 flag");
    EXPECT_EQ(game.result(), "russian: Jomini is dead");
}

TEST(SuddenDeath, LeavingTheBoardIsNotDying) {
    Trial exit = Trial::berezina("Jomini l6").act("play first-strike; ride l6 off; end-turn");
    EXPECT_EQ(exit.result(), "");
    EXPECT_EQ(exit.pass().act("play probe-left").choices(), "demolish, end-turn");
    Trial driven = Trial::berezina("fLN4 j2, Clausewitz j1").act("play forward; order j2; melee j2 j1: 4 flag");
    EXPECT_EQ(driven.board(), "fLN4 j2");
    EXPECT_EQ(driven.result(), "");
    EXPECT_EQ(driven.banners(french), 0);
}

TEST(Exit, EveryHexOfTheRightEdgeAndNoOtherIsAWayOut) {
    const Trial game = opening();
    std::vector<std::string> exits;
    for (const Hex hex : game.scenario().armies[french].exits) exits.push_back(name_of(hex));
    EXPECT_EQ(joined(exits, " "), "m1 l2 m3 l4 m5 l6 m7 l8 m9");
    EXPECT_EQ(Trial::berezina("rLC l6").act("play forward; order l6").refusal("move l6 off"), "special.exit");
}

TEST(Exit, AUnitScoresOneBannerAndAGeneralNone) {
    Trial game = Trial::berezina("fLN1* m5, f* l4").act("play forward; order m5; order-leader l4; move m5 off");
    EXPECT_TRUE(game.cited("special.exit"));
    EXPECT_EQ(game.act("ride l4 off").board(), "");
    EXPECT_EQ(game.banners(french), 1);
    EXPECT_EQ(game.banners(russians), 0);
}

TEST(Exit, CostsAHexOfAnOrderedMove) {
    const auto leaving = [](const std::string& set_up, const std::string& toml = "") {
        return Trial::berezina(set_up, {}, toml).act("play forward; order l5").refusal("move l5 off");
    };
    EXPECT_EQ(leaving("fLN l5"), "special.exit");
    EXPECT_EQ(leaving("fLT l5"), "allowed");
    EXPECT_EQ(leaving("fLT l5", "map.marsh = ['l4', 'm5', 'l6']"), "special.exit");

    Trial charge = Trial::berezina("fLC4 l5, rLN1 m5").act("play forward; order l5; melee l5 m5; stand: 4 infantry");
    EXPECT_EQ(charge.act("advance m5").choices("advance"), "l4, l5, l6");
    Trial flagged =
        Trial::berezina("rLN3 k7, fLN4 m7, rLN l8, fLN l9").act("play forward; order k7; fire k7 m7: flag 2 sabre");
    EXPECT_EQ(flagged.at("m7"), "fLN3");
}

TEST(Exit, OneGrandeManoeuvreScoresFourBannersFromTheOpeningPosition) {
    Trial game = opening().pass();
    game.act("play la-grande-manoeuvre; order k5; order j5; order j8; order i8");
    EXPECT_EQ(game.act("move k5 off; move j5 off; move j8 off; move i8 off").banners(french), 4);
}

TEST(Exit, TheSeventhUnitWinsButAnEmptyBoardWithFewerLoses) {
    const std::string six = "fLN l2, fLN m3, fLN l4, fLN m5, fLN l6, fLN m7, rLN a1, no reserves";
    const auto* march =
        "play force-march; section right; move l2 off; move m3 off; move l4 off; move m5 off; "
        "move l6 off; move m7 off";
    EXPECT_EQ(Trial::berezina(six).act(march).result(), "russian: no enemy unit is left");
    Trial seven = Trial::berezina(six + ", fLN l8").act(march);
    EXPECT_EQ(seven.result(), "");
    EXPECT_EQ(seven.act("move l8 off").result(), "french: 7 banners to 0, the last for marching off the Line");
}

TEST(Kills, ScoreForTheRussiansOnlyLeadersAside) {
    for (const std::string setting : {"on", "off"}) {
        const Options options{{"french-leader-banners", setting}};
        Trial game = Trial::berezina("fLN4 j6, rLN1* j4", options).act("play forward; order j6");
        const Trial unit = Trial(game).act("fire j6 j4: 4 infantry / flag");
        EXPECT_EQ(unit.banners(french), 0);
        EXPECT_TRUE(unit.cited("special.no-banner"));
        EXPECT_EQ(game.act("fire j6 j4: 4 infantry / sabre").banners(french), setting == "on" ? 1 : 0);
        game =
            Trial::berezina("rLN3 j4, fLN1* j6", options).act("play forward; order j4; fire j4 j6: 3 infantry / sabre");
        EXPECT_EQ(game.banners(russians), 2);
    }
    Trial usual = Trial::berezina("fLN4 j6, r* j5").act("play forward; order j6; melee j6 j5: 4 sabre");
    EXPECT_EQ(usual.banners(french), 1);
}

TEST(Berezina, TheRiverTrapsThoseWhoStandWithTheirBacksToIt) {
    const auto* shot = "play forward; order e6; fire e6 g6: ";
    EXPECT_EQ(Trial::berezina("rLN3 e6, fFA3 g6").act(std::string(shot) + "2 flag sabre").at("g6"), "fFA1");
    EXPECT_EQ(Trial::berezina("rLN3 e6, fFA1* g6").act(std::string(shot) + "3 artillery / flag").banners(russians), 2);
    Trial game = Trial::berezina("fLN4 e8, rFA3 g8").act("play forward; order e8; fire e8 g8: flag 3 sabre");
    EXPECT_EQ(game.at("g8"), "rFA2");
    game = Trial::berezina("rLN3 j8, fLN4 h8").act("play forward; order j8; fire j8 h8: flag 2 sabre");
    EXPECT_EQ(game.at("h9"), "fLN4");
}

TEST(Berezina, ShortSupplySendsAFrenchCentreUnitBackAcross) {
    const Trial game = opening().act("play short-supply");
    EXPECT_EQ(Trial(game).act("name g6").choices("place"), "e9, f9, g9, h9");
    EXPECT_EQ(Trial(game).act("name h2").choices("place"), "e1, f1, h1, i1");
}

TEST(FreeOrder, DoesNotMoveAUnitWhoseLeaderHasAnotherOrder) {
    Trial game("fLN4 g7, Jomini g7");
    game.act("play la-grande-manoeuvre; order-leader g7");
    EXPECT_EQ(game.furthest("ride g7"), 4);
    EXPECT_EQ(game.refusal("move g7 g6"), "special.free-order.starts-with");
}

}  // namespace
}  // namespace vedette::hex::cases
