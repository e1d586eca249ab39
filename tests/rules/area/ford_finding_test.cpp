#include <gtest/gtest.h>

#include "rules/area/trial.hpp"

namespace vedette::area::cases {
namespace {

Trial by_the_ford(const std::string& pieces) {
    return Trial({.toml = std::string(all_in_command), .pieces = pieces});
}

bool finds_ford(const std::string& pieces, int die) {
    return by_the_ford("096 lvov 6th-foot, " + pieces)
               .act("go left-wing; search lvov: " + std::to_string(die))
               .refusal("move 6th-foot ford") == "allowed";
}

TEST(FordSearch, SucceedsOnAFiveOrOnAThreeOnceTheArmyIsCutOff) {
    EXPECT_FALSE(finds_ford("", 4));
    EXPECT_TRUE(finds_ford("", 5));
    EXPECT_FALSE(finds_ford("french 100", 2));
    EXPECT_TRUE(finds_ford("french 100", 3));
    const std::string burnt = "hit town-bridge, hit town-bridge, hit upper-pontoon, hit middle-pontoon";
    EXPECT_FALSE(finds_ford(burnt, 3));
    EXPECT_TRUE(finds_ford(burnt + ", hit lower-pontoon", 3));
}

TEST(FordSearch, IsMadeOnceAnActivationByRussianTroopsEndingTheirMoveOnABank) {
    Trial game = by_the_ford("095 lvov, 111 osterman 2nd-foot, 096 bagration").act("go left-wing");
    EXPECT_EQ(game.choices("search"), "osterman");
    EXPECT_EQ(game.after("square 111").refusal("search osterman"), "area.ford");
    EXPECT_EQ(game.after("search osterman: 1").refusal("move osterman 112"), "area.move");
    game.act("move lvov 096; search lvov: 1");
    EXPECT_EQ(game.refusal("search osterman"), "area.ford");
    EXPECT_EQ(by_the_ford("096 marchand").act("go vi-corps").refusal("search marchand"), "area.ford");
}

TEST(FordSearch, IsNotForASquare) {
    EXPECT_EQ(by_the_ford("096 lvov 6th-foot, square 096").act("go left-wing").refusal("search lvov"), "area.ford");
}

TEST(FordCrossing, EnteringEndsAMoveAndLeavingCostsTwo) {
    const Trial game = by_the_ford("096 left-light-1, ford left-light-1").act("go left-wing");
    EXPECT_EQ(game.refusal("move left-light-1 ford"), "allowed");
    // The way round by the bridges would take it there.
    Trial cut_off = by_the_ford("096 left-light-1, 100 marchand, ford left-light-1").act("go left-wing");
    EXPECT_EQ(cut_off.refusal("move left-light-1 111"), "area.terrain.edges");
    const Trial wading =
        by_the_ford("096 lvov, ford lvov").act("go left-wing; move lvov ford; end-phase; go left-wing");
    EXPECT_EQ(wading.choices("move lvov"), "096, 111");
}

TEST(FordCrossing, ABatteryIsLostOnAFiveOrSix) {
    const Trial game = by_the_ford("096 lvov 6th-foot, ford lvov").act("go left-wing");
    EXPECT_EQ(game.after("move 6th-foot ford: 4").where("6th-foot"), "ford");
    EXPECT_EQ(game.after("move 6th-foot ford: 5").where("6th-foot"), "lost");
}

TEST(FordCrossing, TheFrenchMayFollowOnceARussianUnitHasEntered) {
    const Trial game = by_the_ford("111 lvov, 096 marchand, ford lvov");
    EXPECT_EQ(game.after("go vi-corps").refusal("move marchand ford"), "friedland.23.21");
    Trial seen = game.after("go left-wing; move lvov ford; end-phase; go left-wing; move lvov 111; go vi-corps");
    EXPECT_EQ(seen.refusal("move marchand ford"), "allowed");
}

TEST(FordKnowledge, TheFindersPresenceOpensItToAnyone) {
    const auto entry = [](const std::string& finder_in) {
        return by_the_ford("096 essen, " + finder_in + " left-light-1, ford left-light-1")
            .act("go right-wing")
            .refusal("move essen ford");
    };
    EXPECT_EQ(entry("096"), "allowed");
    EXPECT_EQ(entry("111"), "allowed");
    EXPECT_EQ(entry("095"), "friedland.23.21");
}

TEST(FordKnowledge, EitherHalfOfAnExtendedFinderIsPresent) {
    Trial game = by_the_ford("095 lvov, extended lvov 096, 111 essen, ford lvov");
    EXPECT_EQ(game.act("go right-wing").refusal("move essen ford"), "allowed");
}

TEST(FordKnowledge, TheFinderMayComeBackToItAndBringOthers) {
    const Trial game = by_the_ford("095 left-light-1 left-light-2, ford left-light-1").act("go left-wing");
    EXPECT_EQ(game.refusal("move left-light-2 ford"), "friedland.23.21");
    EXPECT_EQ(game.refusal("move left-light-1 ford"), "allowed");
    EXPECT_EQ(game.after("move-stack left-light-1 ford").at("ford"), "left-light-1 left-light-2");
}

TEST(FordKnowledge, OnceReportedItIsOpenToUnitsWithAnUnbrokenChainOfCommand) {
    Trial game({.pieces = "100 bennigsen, 084 bagration lvov, 096 gortchakov essen, ford lvov"});
    EXPECT_EQ(game.after("go right-wing").refusal("move essen ford"), "friedland.23.21");
    game.act("end-phase");
    EXPECT_EQ(game.after("go right-wing").refusal("move essen ford"), "allowed");
    game.put("004 bennigsen").act("go right-wing: 1");
    EXPECT_TRUE(game.in_command("essen"));
    EXPECT_EQ(game.refusal("move essen ford"), "friedland.23.21");
}

TEST(FordKnowledge, AFinderOutOfTouchMakesNoReport) {
    Trial game({.pieces = "100 bennigsen, 019 bagration lvov, 096 gortchakov essen, ford lvov"});
    EXPECT_EQ(game.act("end-phase; go right-wing").refusal("move essen ford"), "friedland.23.21");
}

TEST(FordKnowledge, DoesNotReachAUnitBeyondItsLeadersRadius) {
    Trial game({.pieces = "100 bennigsen, 060 gortchakov, 096 essen, 084 lvov, ford lvov, reported"});
    EXPECT_EQ(game.act("go right-wing").refusal("move essen ford"), "friedland.23.21");
}

TEST(FordKnowledge, OutlastsALostFinderWhileAUnitIsStillWading) {
    Trial game = by_the_ford("096 essen, 111 lvov, ford lvov").act("go right-wing; move essen ford");
    EXPECT_EQ(game.put("lost lvov").act("end-phase; go right-wing").refusal("move essen 111"), "allowed");
}

TEST(FordKnowledge, DiesWithAFinderWhoHasNotReported) {
    Trial game({.pieces = "100 bennigsen, 096 gortchakov essen, ford lvov, lost lvov"});
    EXPECT_EQ(game.after("end-phase; go right-wing").choices("search"), "essen");
    EXPECT_EQ(game.put("reported").after("end-phase; go right-wing").refusal("move essen ford"), "allowed");
}

}  // namespace
}  // namespace vedette::area::cases
