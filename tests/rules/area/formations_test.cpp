#include <gtest/gtest.h>

#include "rules/area/fights.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// Titov's 10-5 is extended from 073 to 083, and faces Marchand in 066.
Trial against_a_line(const std::string& more = "") {
    return ready("066 marchand, 073 titov>066, extended titov 083>073, " + more);
}

TEST(Square, IsFormedByInfantryInClearOrHamletAreas) {
    const auto may_form = [](const std::string& pieces) {
        return ready(pieces + ", 001 bisson").refusal("square " + pieces.substr(0, 3));
    };
    EXPECT_EQ(may_form("066 marchand"), "allowed");
    EXPECT_EQ(may_form("037 marchand"), "allowed");
    EXPECT_EQ(may_form("048 marchand"), "area.square");
    EXPECT_EQ(may_form("068 marchand"), "area.square");
    EXPECT_EQ(may_form("066 latour-1"), "area.square");
    EXPECT_EQ(may_form("066 marchand, extended marchand 059"), "area.square");
}

TEST(Square, NeitherMovesNorAttacks) {
    const std::string pieces = "066 marchand, 065 latour-1, 073 essen";
    const Trial formed = ready(pieces).act("square 066");
    EXPECT_EQ(formed.where("marchand"), "066 square");
    EXPECT_EQ(formed.choices("move marchand"), "");
    const Trial game = ready(pieces + ", square 066");
    EXPECT_EQ(game.refusal("move marchand 059"), "area.square");
    EXPECT_EQ(game.refusal("assault 066 073"), "area.square");
}

TEST(Square, IsLeftForOneMovementPoint) {
    const Trial game = ready("066 marchand, 073 essen, square 066").act("leave-square 066");
    EXPECT_EQ(game.refusal("move marchand 059"), "allowed");
    EXPECT_EQ(game.refusal("move marchand 047"), "area.move");
    EXPECT_EQ(game.refusal("assault 066 073"), "allowed");
}

TEST(Square, QuartersCavalryAndHasNoFlanks) {
    const std::string pieces = "066 nansouty-1 nansouty-2, 073 essen>083, square 073";
    EXPECT_EQ(dice_of(pieces, "charge 066 066 073"), "9 -> 5 on 6, 1.5 -> 1 on 6");
    EXPECT_EQ(dice_of(pieces, "assault 066 073"), "1.5 -> 1 on 6, 9 -> 5 on 6");
}

TEST(Square, CoversEverythingInItsAreaAgainstACharge) {
    EXPECT_EQ(dice_of("066 nansouty-1, 073 markov/3 6th-foot, square 073", "charge 066 066 073"),
              "4 -> 2 on 6, 0.75 -> 1 on 6");
}

TEST(Square, IsWeakAgainstInfantryAndGuns) {
    Trial game = ready("066 marchand, 073 essen 8th-heavy, square 073");
    EXPECT_EQ(working(game.act("assault 066 073: 1...")), "11 -> 6 on 5, 6.5 -> 4 on 6");
    EXPECT_TRUE(game.cited("area.square"));
    EXPECT_EQ(dice_of("066 vi-foot, 073 essen, square 073", "bombard vi-foot 073"), "4 -> 2 on 5");
}

TEST(Square, EndsWithARetreatOrWithItsInfantry) {
    Trial game = ready("066 vi-foot, 073 essen, square 073");
    EXPECT_EQ(game.act("bombard vi-foot 073: 6 1; fall-back; retreat essen 083").where("essen"), "083");
    Trial guns_left = ready("066 vi-foot, 073 militia 6th-foot, square 073");
    guns_left.act("bombard vi-foot 073: 6 1; stand; lose militia; go left-wing");
    EXPECT_EQ(guns_left.refusal("bombard 6th-foot 066"), "allowed");
}

TEST(ExtendedLine, ReachesIntoAFreeNeighbourWithRoomAndNotOverWater) {
    const Trial game = ready("066 marchand, 073 essen, 058 polenz");
    EXPECT_EQ(game.choices("extend marchand"), "059, 065");
    EXPECT_EQ(game.refusal("extend marchand 067"), "area.extension");
    EXPECT_EQ(game.after("extend marchand 065").where("marchand"), "066+065");
}

TEST(ExtendedLine, NeedsALongUnitOfFourStrengthInCommandAndNotInSquareOrTheTown) {
    const auto may_extend = [](const std::string& pieces) {
        return !ready(pieces + ", 001 essen").choices("extend titov").empty();
    };
    EXPECT_TRUE(may_extend("073 titov/3"));
    EXPECT_FALSE(may_extend("073 titov/4"));
    EXPECT_FALSE(may_extend("073 titov, square 073"));
    EXPECT_FALSE(may_extend("100 titov"));
    EXPECT_EQ(Trial({.pieces = "073 titov"}).act("go right-wing").refusal("extend titov 083"), "area.extension");
}

TEST(ExtendedLine, EachHalfFightsAloneWithHalfTheStrengthAndOneLessMorale) {
    const std::string line = "073 essen>066, extended essen 083>082";
    EXPECT_EQ(dice_of("066 marchand, " + line, "assault 066 073"), "12 -> 6 on 6, 5 -> 3 on 6");
    EXPECT_EQ(dice_of("082 marchand, " + line, "assault 082 083"), "12 -> 6 on 6, 4 -> 2 on 6");
    EXPECT_EQ(dice_of(line + ", 082 marchand", "assault 083 082"), "4 -> 2 on 6, 12 -> 6 on 6");
    EXPECT_EQ(dice_of("084 marchand, " + line, "assault 084 083"), "6.5 -> 4 on 5, 2 -> 1 on 6");
}

TEST(ExtendedLine, ByOptionEachFrenchHalfDefendsWithTheWholeStrength) {
    const auto dice = [](const std::string& pieces, const std::string& script, const std::string& defence) {
        return dice_of(ready_at_dawn(pieces, {{"extended-defence", defence}}), script);
    };
    const std::string line = "066 ruffin>073, extended ruffin 059";
    EXPECT_EQ(dice("073 titov, " + line, "assault 073 066", "half"), "10 -> 5 on 6, 2 -> 2 on 6");
    EXPECT_EQ(dice("073 titov, " + line, "assault 073 066", "full"), "10 -> 5 on 6, 4 -> 3 on 6");
    EXPECT_EQ(dice(line + ", 073 titov", "assault 066 073", "full"), "2 -> 1 on 6, 11 -> 6 on 6");
    EXPECT_EQ(dice("066 verdier, 073 titov>066, extended titov 083", "assault 066 073", "full"),
              "12 -> 6 on 6, 5 -> 3 on 6");
    EXPECT_TRUE(test::owed_to("friedland.27.25-extended", dice("073 titov, " + line, "assault 073 066", "full"),
                              dice("073 titov, " + line, "assault 073 066", "half")));
}

TEST(ExtendedLine, EachHalfIsALongCounterAndMovesOneAreaStayingBesideTheOther) {
    const Trial game = ready("073 titov, extended titov 083, 082 essen");
    EXPECT_EQ(game.refusal("move essen 083"), "friedland.22");
    EXPECT_EQ(game.refusal("move titov 066"), "area.extension");
    EXPECT_EQ(game.after("move titov 055; move titov.line 082").where("titov"), "055+082");
}

TEST(ExtendedLine, ClosesAtEitherEndWithRoomForOneMovementPoint) {
    const std::string line = "073 titov, extended titov 083";
    const Trial game = ready(line);
    EXPECT_EQ(game.choices("close titov"), "073, 083");
    EXPECT_EQ(game.after("close titov 083").where("titov"), "083");
    EXPECT_EQ(game.after("close titov 073").refusal("move titov 059"), "area.move");
    const std::string twelve = ", 083 3rd-heavy 3rd-foot 7th-heavy-1 7th-heavy-2 7th-foot 8th-heavy";
    EXPECT_EQ(ready(line + twelve).choices("close titov"), "073");
}

TEST(ExtendedLine, ClosesUpWhenItAdvances) {
    Trial game = ready("066 marchand>059, extended marchand 065>055, 055 militia");
    EXPECT_EQ(game.act("assault 065 055: 6 1 1 / 1; stand: 1; advance marchand.line").where("marchand"), "055");
}

TEST(ExtendedLine, AfterAStepLossItsOwnerPicksTheEnd) {
    const Trial game = against_a_line().act("assault 066 073: 6 1*5 / 1*3; stand: 1");
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.choices(), "close titov 073, close titov 083");
    EXPECT_EQ(game.after("close titov 073").where("titov"), "073/1");
    const Trial back = game.after("close titov 083; advance marchand");
    EXPECT_EQ(back.where("titov"), "083/1");
    EXPECT_TRUE(back.cited("friedland.extended-loss"));
}

TEST(ExtendedLine, AGrenadierBrigadeFallsBackToEitherEndAsASmallCounter) {
    Trial game = ready_at_dawn("073 6th-foot, 059 ruffin, extended ruffin 066");
    game.act("bombard 6th-foot 066: 6 1; stand");
    EXPECT_EQ(game.after("close ruffin 059").where("ruffin"), "059/1");
    EXPECT_EQ(game.after("close ruffin 066").where("ruffin"), "066/1");
}

TEST(ExtendedLine, RetreatsByClosingOnTheHalfNotAttackedIfThereIsRoom) {
    const std::string fall_back = "assault 066 073: 6 1*5 / 1*3; fall-back";
    EXPECT_EQ(against_a_line().act(fall_back).where("titov"), "083");
    Trial game = against_a_line("083 3rd-heavy 3rd-foot 7th-heavy-1 7th-heavy-2 7th-foot 8th-heavy");
    EXPECT_EQ(game.act(fall_back + "; retreat titov 074").where("titov"), "074");
}

TEST(ExtendedLine, DoesNotEscapeARoutByClosing) {
    Trial game = against_a_line().act("assault 066 073: 6 1*5 / 1*3; stand: 6");
    EXPECT_EQ(game.act("retreat titov 097").where("titov"), "097/1 routed");
}

TEST(ExtendedLine, LeavesItsGunsWhereTheyAre) {
    Trial game = ready("073 titov +3rd-foot, extended titov 083").act("close titov 083");
    EXPECT_EQ(game.at("073") + ", " + game.at("083"), "3rd-foot, titov");
}

}  // namespace
}  // namespace vedette::area::cases
