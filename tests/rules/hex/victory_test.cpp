#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

constexpr auto mother_russia = "mother-russia = { side = 'russian', raises = 'russian-cossack' }";

TEST(MotherRussia, AddsOneBlockToAUnitOfTheRightKind) {
    Trial game("fLN g9, rLN a1, rLN b1, rLT c1, rFA d1, rHA e1, rGR f1, rGFA g1", mother_russia,
               "3 infantry 2 artillery");
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.choices(), "done, reinforce a1, reinforce b1, reinforce d1");
    EXPECT_EQ(game.act("reinforce a1").refusal("reinforce a1"), "hex.mother-russia");
    game.act("reinforce b1; reinforce d1");
    EXPECT_EQ(game.board(), "rLN4 a1, rLN4 b1, rLT3 c1, rFA4 d1, rHA3 e1, rGR4 f1, rGFA3 g1, fLN4 g9");
    EXPECT_EQ(game.to_act(), "french");
    EXPECT_EQ(game.position().turn.number, 1);
}

TEST(MotherRussia, AFlagStrengthensLightInfantryOrStandsForAnyFace) {
    Trial game("rLT a1, rLN c1, rFA e1, fLN g9, no reserves", mother_russia, "5 flag");
    game.act("reinforce a1; reinforce c1; reinforce e1; raise b1; entrench e1 se");
    EXPECT_EQ(game.board(), "rLT4 a1, rCOS2 b1, rLN4 c1, rFA4 e1, fLN4 g9");
    EXPECT_EQ(game.choices(), "play attack-centre");
}

TEST(MotherRussia, RaisesCossacksNextToThePrintedSetUpOnly) {
    Trial game("rLN a3, fLN g9, f* a4, lake a2, no reserves", mother_russia, "5 cavalry");
    EXPECT_EQ(game.choices("raise"), "b3");
    EXPECT_EQ(game.act("raise b3").choices(), "play attack-centre");
}

TEST(MotherRussia, BuildsWorksOnTwoSidesUnderInfantryOrGuns) {
    Trial game("fGR4 g5, rLN g4, rLC a1, fGR4 h5, fGR4 h4, no reserves", mother_russia, "5 sabre");
    EXPECT_EQ(game.choices("entrench"), "g4 e, g4 ne, g4 nw, g4 se, g4 sw, g4 w");
    game.act("entrench g4 se; play attack-centre; order g5; order h5; order h4");
    EXPECT_EQ(game.dice("melee g5 g4"), 4);
    EXPECT_EQ(game.dice("melee h5 g4"), 4);
    EXPECT_EQ(game.dice("melee h4 g4"), 5);
}

TEST(MotherRussia, AFaceThatIsSwitchedOffGivesNothingEvenThroughAFlag) {
    const Trial game("rLN a1", "mother-russia = { side = 'russian', field-works = false }", "2 sabre 2 cavalry flag");
    EXPECT_EQ(game.choices(), "done, reinforce a1");
}

TEST(MotherRussia, RallyRestoresTheFourthBlock) {
    Trial game("fLN4 e5, rLN g5", mother_russia, "5 infantry");
    game.act("reinforce g5; play forward; order e5; fire e5 g5: 2 infantry 2 sabre; end-turn");
    EXPECT_EQ(game.act("play rally: 5 infantry").at("g5"), "rLN4");
}

TEST(Banners, EndTheGameAtOnceInEitherSidesTurn) {
    Trial game("fLT1* g5, rLN3 g4", "army.russian.banners = 1");
    game.act("play forward; order g5; melee g5 g4; stand: cavalry / 3 infantry");
    EXPECT_TRUE(game.cited("hex.victory.banners"));
    EXPECT_EQ(game.result(), "russian: 1 banner to 0, the last for destroying the enemy's Light Infantry");
    EXPECT_EQ(game.refusal("end-turn"), "hex.victory.banners");
}

TEST(Banners, ASideWithNoUnitLeftLoses) {
    Trial game = ordered("fLN4 e5, rLN1 g5, r* a1, no reserves").act("fire e5 g5: 4 infantry");
    EXPECT_TRUE(game.cited("hex.victory.army-gone"));
    EXPECT_EQ(game.result(), "french: no enemy unit is left");
}

Trial with_objective(const std::string& set_up, const std::string& keys) {
    return Trial(set_up, "objectives.ridge = { " + keys + " }");
}

TEST(Objectives, AreHeldByUnitsWhileTheyStay) {
    Trial game = with_objective("fLN g6, f* f6", "hexes = ['g5'], banners = 2");
    EXPECT_EQ(Trial(game).act("play forward; order-leader f6; ride f6 g5").banners(french), 0);
    EXPECT_EQ(game.act("play forward; order g6; move g6 g5").banners(french), 2);
    EXPECT_TRUE(game.cited("hex.victory.objectives"));
    EXPECT_EQ(game.act("end-turn").pass().act("play probe-centre; order g5; move g5 g4").banners(french), 0);
}

TEST(Objectives, MayBeForGoodAtTurnStartOrForOneSide) {
    const auto* enter = "play forward; order g6; move g6 g5; end-turn";
    Trial game = with_objective("fLN g6", "hexes = ['g5'], permanent = true, at-turn-start = true");
    EXPECT_EQ(game.act(enter).banners(french), 0);
    EXPECT_EQ(game.pass().banners(french), 1);
    EXPECT_EQ(game.act("play probe-centre; order g5; move g5 g4").banners(french), 1);
    EXPECT_EQ(with_objective("fLN g6", "hexes = ['g5'], sides = ['russian']").act(enter).banners(french), 0);
}

TEST(Objectives, MayNeedAWholeGroupOrAMajority) {
    const std::string group = "hexes = ['a5', 'c5', 'e5'], needs = ";
    EXPECT_EQ(with_objective("fLN a5, fLN c5", group + "'all'").banners(french), 0);
    EXPECT_EQ(with_objective("fLN a5, fLN c5, fLN e5", group + "'all'").banners(french), 1);
    EXPECT_EQ(with_objective("fLN a5, rLN e5", group + "'majority'").banners(french), 0);
    EXPECT_EQ(with_objective("fLN a5, fLN c5, rLN e5", group + "'majority'").banners(french), 1);
}

TEST(Objectives, HeldAtTheSetUpCountFromIt) {
    const Trial game = with_objective("fLN g9, rLN g5", "hexes = ['g5'], at-turn-start = true");
    EXPECT_EQ(game.to_act(), "french");
    EXPECT_EQ(game.banners(russians), 1);
}

TEST(Banners, ThatBothSidesWinAtOnceGoToTheSideWhoseTurnItIs) {
    const auto* ground =
        "objectives.ridge = { hexes = ['e5', 'g5'], needs = 'majority' }\nobjectives.farm.hexes = ['f5']\n"
        "army.french.banners = 1\narmy.russian.banners = 1";
    for (const auto& [set_up, mover] : {std::pair{"rLN e5, fLN g5", "russian"}, {"fLN e5, rLN g5", "french"}}) {
        Trial game = Trial(set_up, ground).act("play forward; order e5; move e5 f5");
        EXPECT_EQ(game.result(), std::string(mover) + ": 1 banner to 1, the last for holding Farm");
        EXPECT_TRUE(game.cited("hex.victory.together"));
    }
}

TEST(Banners, ThatOneMoveGainsAndLosesWinNothing) {
    Trial game("fLN g5", "objectives.a.hexes = ['f5']\nobjectives.b.hexes = ['g5']\narmy.french.banners = 2");
    EXPECT_EQ(game.act("play forward; order g5; move g5 f5").result(), "");
    Trial exit("fLN m5", "objectives.a.hexes = ['m5']\narmy.french = { banners = 2, exits = ['m5'] }");
    EXPECT_EQ(exit.act("play forward; order m5; move m5 off").result(), "");
    EXPECT_EQ(exit.banners(french), 1);
    EXPECT_TRUE(exit.cited("special.exit"));
}

}  // namespace
}  // namespace vedette::hex::cases
