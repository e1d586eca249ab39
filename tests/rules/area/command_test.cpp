#include <gtest/gtest.h>

#include "rules/area/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

// Along the Domnau road, each area is one farther from 004: 005 008 019 048 060 067 074 084 100 102.

TEST(Command, RunsFromNapoleonToTheCorpsLeaderToTheUnit) {
    Trial game({.pieces = "004 napoleon, 067 ney, 100 marchand, 102 bisson"});
    game.act("go vi-corps");
    EXPECT_TRUE(game.in_command("marchand"));
    EXPECT_FALSE(game.in_command("bisson"));
    EXPECT_TRUE(
        test::owed_to("area.command", game.in_command("bisson"),
                      Trial({.toml = std::string(all_in_command), .pieces = "004 napoleon, 067 ney, 102 bisson"})
                          .act("go vi-corps")
                          .in_command("bisson")));
}

TEST(Command, TheHeadquartersServesAsWell) {
    EXPECT_TRUE(Trial({.pieces = "004 french-hq, 048 ney marchand"}).act("go vi-corps").in_command("marchand"));
    EXPECT_FALSE(Trial({.pieces = "004 french-hq, 060 ney marchand"}).act("go vi-corps: 5").in_command("marchand"));
}

TEST(Command, AnotherCorpsLeaderDoesNot) {
    EXPECT_FALSE(Trial({.pieces = "004 napoleon, 060 victor marchand"}).act("go vi-corps").in_command("marchand"));
}

TEST(Command, IsNotTracedThroughTheEnemyOrOverAnUnbridgedRiver) {
    const Trial game({.pieces = "048 napoleon, 084 ney, 102 marchand"});
    EXPECT_TRUE(game.after("go vi-corps").in_command("marchand"));
    EXPECT_FALSE(Trial(game).put("100 lvov").act("go vi-corps").in_command("marchand"));
    Trial burnt = game;
    burnt.put("hit town-bridge, hit town-bridge, hit upper-pontoon, hit middle-pontoon");
    EXPECT_TRUE(burnt.after("go vi-corps").in_command("marchand"));
    EXPECT_FALSE(burnt.put("hit lower-pontoon").act("go vi-corps").in_command("marchand"));
}

TEST(Command, IsFixedWhenTheForceIsActivated) {
    Trial game({.pieces = "004 napoleon, 019 ney, 074 marchand>084, 100 lvov"});
    game.act("go vi-corps; move ney 074");
    EXPECT_EQ(game.refusal("move marchand 084"), "area.command.out");
}

TEST(Command, TheArmyCommanderOrdersUnitsBesideHim) {
    Trial game({.pieces = "019 napoleon, 048 marchand, 060 bisson"});
    game.act("go vi-corps");
    EXPECT_TRUE(game.in_command("marchand"));
    EXPECT_FALSE(game.in_command("bisson"));
}

TEST(Command, UnitsOfTheHeadquartersFormationTraceStraightToIt) {
    Trial game({.pieces = "004 napoleon, 060 nansouty-1, 074 nansouty-2"});
    game.act("go french-staff; transfer nansouty french-staff; end-phase; go french-staff");
    EXPECT_TRUE(game.in_command("nansouty-1"));
    EXPECT_FALSE(game.in_command("nansouty-2"));
}

TEST(Command, ReachesAWholeLineThroughEitherHalf) {
    Trial game({.pieces = "004 napoleon ney, 048 marchand, extended marchand 019"});
    EXPECT_TRUE(game.act("go vi-corps").in_command("marchand"));
}

TEST(Command, OfTheRightWingFlowsOnlyThroughGortchakov) {
    Trial game({.pieces = "100 bennigsen, 084 titov, 097 lvov, 094 uvarov-1"});
    EXPECT_TRUE(game.after("go left-wing").in_command("lvov"));
    EXPECT_TRUE(game.after("go cavalry-of-the-right").in_command("uvarov-1"));
    EXPECT_FALSE(game.after("go right-wing").in_command("titov"));
    EXPECT_TRUE(game.put("074 gortchakov").after("go right-wing").in_command("titov"));
    const auto obeys = [](const std::string& toml) {
        return Trial({.toml = toml, .pieces = "100 bennigsen, 084 titov"}).act("go right-wing").in_command("titov");
    };
    EXPECT_TRUE(test::owed_to("friedland.25.0", obeys(""),
                              obeys("army.russian.formations.right-wing.takes-direct-orders = true")));
}

TEST(Initiative, GortchakovsIsTwo) {
    const Trial game({.pieces = "116 bennigsen, 060 gortchakov titov"});
    EXPECT_TRUE(game.after("go right-wing: 2").in_command("titov"));
    EXPECT_FALSE(game.after("go right-wing: 3").in_command("titov"));
}

TEST(Initiative, IsRolledByALeaderOutOfReach) {
    const Trial game({.pieces = "004 napoleon, 074 ney marchand"});
    EXPECT_TRUE(game.after("go vi-corps: 4").in_command("marchand"));
    EXPECT_FALSE(game.after("go vi-corps: 5").in_command("marchand"));
    EXPECT_TRUE(game.after("go vi-corps: 5").cited("area.command.initiative"));
}

TEST(Initiative, IsRolledOnceATurnByRussiansWhoCannotTrace) {
    for (const char* scenario : {"friedland-2", "friedland-5"}) {
        Trial game({.scenario = scenario, .pieces = "100 bennigsen russian-hq, 019 bagration lvov, 008 osterman"});
        EXPECT_TRUE(game.after("go 6th-division: 4; end; go 2nd-division").in_command("osterman"));
        EXPECT_FALSE(game.after("go 6th-division: 5; end; go 2nd-division").in_command("osterman"));
        EXPECT_TRUE(game.after("go 6th-division: 5; end-phase; go 2nd-division: 1").in_command("osterman"));
        EXPECT_TRUE(game.put("060 bagration").after("go 6th-division").in_command("lvov"));
    }
    const auto obeys = [](const std::string& toml) {
        return Trial({.scenario = "friedland-2", .toml = toml, .pieces = "100 bennigsen, 019 bagration lvov"})
            .act("go 6th-division: 5...")
            .in_command("lvov");
    };
    EXPECT_TRUE(test::owed_to("friedland.27.25-command", obeys(""), obeys(std::string(all_in_command))));
}

TEST(OutOfCommand, MayNotAttackExtendOrAttach) {
    const Trial game({.pieces = "067 marchand>074 latour-1 vi-foot, 074 lvov"});
    const Trial led = Trial(game).put("060 napoleon").act("go vi-corps");
    const Trial astray = game.after("go vi-corps");
    for (const char* verb : {"charge", "bombard", "assault", "extend", "attach"}) {
        EXPECT_NE(led.choices(verb), "") << verb;
        EXPECT_EQ(astray.choices(verb), "") << verb;
    }
    EXPECT_EQ(astray.refusal("bombard vi-foot 074"), "area.command.out");
    EXPECT_EQ(astray.refusal("square 067"), "allowed");
}

TEST(OutOfCommand, MovesAPointLessAndNotIntoContact) {
    const Trial game = Trial({.pieces = "060 marchand, 074 lvov, 001 ney"}).act("go vi-corps");
    EXPECT_EQ(game.refusal("move marchand 067"), "area.command.out");
    EXPECT_EQ(game.refusal("move marchand 019"), "allowed");
    EXPECT_EQ(game.refusal("move marchand 008"), "area.move");
    EXPECT_EQ(game.refusal("move ney 057"), "allowed");
}

TEST(Night, FromTenShortensCommandAndRangeAndStopsCharges) {
    const std::string pieces = "019 napoleon ney, 067 marchand, 060 latour-1 vi-foot, 074 lvov, 043 essen";
    const Trial dusk = Trial({.turn = 5, .pieces = pieces}).act("go vi-corps");
    const Trial night = Trial({.turn = 6, .pieces = pieces}).act("go vi-corps");
    EXPECT_TRUE(dusk.in_command("marchand"));
    EXPECT_FALSE(night.in_command("marchand"));
    EXPECT_EQ(dusk.refusal("charge 060 060 043"), "allowed");
    EXPECT_EQ(night.refusal("charge 060 060 043"), "area.night");
    EXPECT_EQ(night.refusal("bombard vi-foot 043"), "allowed");

    const std::string guns = "060 napoleon marchand vi-foot, 074 lvov";
    EXPECT_EQ(Trial({.turn = 5, .pieces = guns}).act("go vi-corps").choices("bombard"), "vi-foot 074");
    EXPECT_EQ(Trial({.turn = 6, .pieces = guns}).act("go vi-corps").choices("bombard"), "");
}

TEST(EngagedFormations, ByOptionAForceStillInContactAfterAnAssaultRollsInitiative) {
    const auto next_turn = [](const char* option) {
        Trial game({.options = {{"engaged-formations", option}},
                    .pieces = "060 napoleon ney, 067 marchand>074, 074 essen>067"});
        return game.act("go vi-corps; assault 067 074: 1...; end-phase");
    };
    EXPECT_TRUE(next_turn("off").act("go vi-corps").in_command("marchand"));
    const Trial game = next_turn("on");
    EXPECT_TRUE(game.after("go vi-corps: 4").in_command("marchand"));
    EXPECT_FALSE(game.after("go vi-corps: 5").in_command("marchand"));
    EXPECT_TRUE(game.after("go vi-corps: 5").cited("area.activation.engaged"));
    EXPECT_TRUE(Trial(game).put("100 essen>084").act("go vi-corps").in_command("marchand"));
    EXPECT_TRUE(game.after("end-phase; go vi-corps").in_command("marchand"));
}

TEST(EngagedFormations, SenarmontsGunsStayInCommand) {
    Trial game({.options = {{"engaged-formations", "on"}},
                .pieces = "060 napoleon victor senarmont i-heavy, 067 dupont>074, 074 essen>067"});
    game.act("go i-corps; assault 067 074: 1...; end-phase; go i-corps: 6");
    EXPECT_FALSE(game.in_command("dupont"));
    EXPECT_TRUE(game.in_command("i-heavy"));
}

TEST(LeaderAlone, IsLostOnASixAndOtherwiseJoinsTheNearestUnit) {
    const Trial game(
        {.toml = std::string(all_in_command), .pieces = "048 latour-1, 060 bagration, 100 lvov, 116 essen"});
    EXPECT_EQ(game.after("go vi-corps; move latour-1 060: 5").where("bagration"), "100");
    const Trial ridden_down = game.after("go vi-corps; move latour-1 067: 6");
    EXPECT_EQ(ridden_down.where("bagration"), "lost");
    EXPECT_EQ(ridden_down.where("latour-1"), "067");
    EXPECT_TRUE(ridden_down.cited("area.leader.alone"));
}

TEST(LeaderAlone, IsLostIfHisArmyHasNoUnitOnTheMap) {
    Trial game({.toml = std::string(all_in_command), .pieces = "048 latour-1, 060 bagration"});
    EXPECT_EQ(game.act("go vi-corps; move latour-1 060").where("bagration"), "lost");
}

TEST(Replacement, ASpareAtTheHeadquartersTakesOverAndMayMove) {
    Trial game({.pieces = "019 napoleon french-hq reille, 067 marchand, lost ney"});
    EXPECT_FALSE(game.after("go vi-corps").in_command("marchand"));
    EXPECT_TRUE(game.act("go french-staff").cited("area.leader.replacement"));
    EXPECT_FALSE(game.after("end; go vi-corps").in_command("marchand"));
    EXPECT_TRUE(game.after("move reille 048; end; go vi-corps").in_command("marchand"));
}

TEST(Replacement, IsNotMadeWhereTheScenarioForbidsIt) {
    Trial game({.toml = "rules.leaders-replaced = false", .pieces = "019 napoleon reille, 067 marchand, lost ney"});
    EXPECT_FALSE(game.act("go french-staff").cited("area.leader.replacement"));
}

TEST(Replacement, WaitsForASpareWhoIsAwayFromTheHeadquarters) {
    Trial game({.pieces = "019 napoleon french-hq, 067 reille marchand, lost ney"});
    EXPECT_FALSE(game.act("go french-staff; end; go vi-corps").in_command("marchand"));
}

TEST(Replacement, NoSpareIsSpentOnAFormationWithNothingLeft) {
    Trial game({.pieces = "100 bennigsen russian-hq korff, lost gallitzin, lost gallitzin-1, lost gallitzin-2, "
                          "lost gallitzin-3, lost gallitzin-4, lost cossacks-1, 102 cossacks-2"});
    EXPECT_TRUE(game.after("go russian-staff").cited("area.leader.replacement"));
    EXPECT_FALSE(game.put("lost cossacks-2").after("go russian-staff").cited("area.leader.replacement"));
}

TEST(Replacement, WithNoSpareANamelessLeaderHasRadiusTwo) {
    Trial game({.pieces = "019 napoleon french-hq, 060 marchand, 067 bisson, lost ney"});
    game.act("go french-staff; end; go vi-corps");
    EXPECT_TRUE(game.in_command("marchand"));
    EXPECT_FALSE(game.in_command("bisson"));
}

TEST(Replacement, AnArmyCommanderIsReplacedAtOnceWithLessInitiative) {
    Trial game({.pieces = "048 napoleon latour-1, 060 bennigsen, 100 russian-hq lvov"});
    EXPECT_EQ(game.after("roll russian: 4").to_act(), "russian");
    game.act("go vi-corps; move latour-1 060: 6");
    EXPECT_EQ(game.where("bennigsen"), "100");
    EXPECT_EQ(game.after("roll russian: 3").to_act(), "russian");
    EXPECT_EQ(game.after("roll russian: 4").to_act(), "dice");
}

TEST(Replacement, WithNoHeadquartersTheNewCommanderJoinsAUnitUnlessTheScenarioReplacesNobody) {
    const auto successor = [](const std::string& toml) {
        return Trial({.toml = toml, .pieces = "048 napoleon latour-1, 060 bennigsen, 102 lvov"})
            .act("go vi-corps; move latour-1 060: 6")
            .where("bennigsen");
    };
    EXPECT_EQ(successor(""), "102");
    EXPECT_EQ(successor("rules.leaders-replaced = false"), "lost");
}

TEST(Headquarters, IsEliminatedWhenOverrunAndReturnsNextTurnExceptInScenarioThree) {
    for (const auto& [scenario, fate] : {std::pair{"friedland-4", "100"}, {"friedland-3", "lost"}}) {
        Trial game({.scenario = scenario, .pieces = "048 napoleon latour-1, 060 russian-hq, 100 bennigsen lvov"});
        EXPECT_TRUE(game.act("go vi-corps; move latour-1 060").cited("area.leader.headquarters"));
        EXPECT_EQ(game.act("end-phase").where("russian-hq"), "lost");
        EXPECT_EQ(game.act("end-phase").where("russian-hq"), fate);
    }
    const auto later = [](const std::string& toml) {
        return Trial({.toml = toml, .pieces = "048 napoleon latour-1, 060 russian-hq, 100 bennigsen lvov"})
            .act("go vi-corps; move latour-1 060; end-phase; end-phase")
            .where("russian-hq");
    };
    EXPECT_TRUE(test::owed_to("friedland.27.35", later(""), later("rules.headquarters-return = true")));
}

TEST(Transfer, TheFrenchHeadquartersGivesOneCavalryDivisionInRangeToAnotherCorps) {
    Trial game({.pieces = "004 napoleon, 048 ney marchand, 060 nansouty-1, 019 dragoons-1, 074 espagne-1"});
    EXPECT_EQ(game.after("go vi-corps").choices("transfer"), "");
    game.act("go french-staff");
    EXPECT_EQ(game.refusal("transfer espagne vi-corps"), "area.transfer");
    EXPECT_EQ(game.refusal("transfer marchand-division french-staff"), "area.transfer");
    EXPECT_EQ(game.refusal("transfer dragoons i-corps"), "area.transfer");  // Victor is not on the map.
    EXPECT_EQ(game.refusal("transfer dragoons vi-corps"), "allowed");
    game.act("transfer nansouty vi-corps");
    EXPECT_EQ(game.choices("transfer"), "");
    game.act("end; go vi-corps");
    EXPECT_TRUE(game.in_command("nansouty-1"));
    EXPECT_EQ(game.refusal("move nansouty-1 067"), "allowed");
}

TEST(Transfer, CavalryThatHasActedDoesNotActAgain) {
    Trial game({.pieces = "004 napoleon, 048 ney marchand, 060 nansouty-1"});
    game.act("go cavalry-reserve; end; go french-staff; transfer nansouty vi-corps; end; go vi-corps");
    EXPECT_EQ(game.refusal("move nansouty-1 067"), "area.activation");
}

TEST(Transfer, CavalryGivenToACorpsThatHasActedWaitsForNextTurn) {
    Trial game({.pieces = "004 napoleon, 048 ney marchand, 060 nansouty-1, 019 dupont, 008 dupas"});
    game.act("go vi-corps; end; go french-staff; transfer nansouty vi-corps; end");
    EXPECT_EQ(game.after("roll french: 5").choices("activate"), "i-corps, viii-corps");
    EXPECT_EQ(game.after("end-phase; go vi-corps").refusal("move nansouty-1 067"), "allowed");
}

Trial guard_at_hand(const Options& options) {
    return Trial({.scenario = "friedland-5",
                  .options = options,
                  .pieces = "100 bennigsen russian-hq, 084 mallutin>074, 060 bagration lvov, 082 gortchakov"});
}

TEST(GuardTransfer, NeedsTheOptionAndTheFullDivision) {
    const auto offers = [](const char* option, const char* force) {
        return guard_at_hand({{"guard-transfer", option}, {"russian-force", force}})
            .act("go russian-staff")
            .choices("transfer");
    };
    EXPECT_EQ(offers("on", "b"), "1st-division left-wing, 1st-division right-wing");
    EXPECT_EQ(offers("on", "c"), "1st-division left-wing, 1st-division right-wing");
    EXPECT_EQ(offers("on", "a"), "");
    EXPECT_EQ(offers("off", "b"), "");
}

TEST(GuardTransfer, ActivatesTheDivisionWhichMustMakeForItsNewLeader) {
    Trial game = guard_at_hand({{"guard-transfer", "on"}, {"russian-force", "b"}});
    game.act("go russian-staff; transfer 1st-division left-wing");
    for (const char* evasion : {"done", "move mallutin 097", "face mallutin 075"}) {
        EXPECT_EQ(game.refusal(evasion), "friedland.24.3-guard") << evasion;
    }
    game.act("move mallutin 067; end");
    EXPECT_EQ(game.after("go left-wing").refusal("move mallutin 074"), "area.activation");
}

TEST(GuardTransfer, ADivisionThatHasActedOnlyChangesWing) {
    Trial game = guard_at_hand({{"guard-transfer", "on"}, {"russian-force", "b"}});
    game.act("go 1st-division; end; go russian-staff; transfer 1st-division left-wing");
    EXPECT_EQ(game.refusal("move mallutin 067"), "area.activation");
}

TEST(GuardTransfer, IsForGoodAndTheDivisionThenTracesToItsWing) {
    Trial game = guard_at_hand({{"guard-transfer", "on"}, {"russian-force", "b"}});
    EXPECT_FALSE(Trial(game).put("067 mallutin").act("go 1st-division").in_command("mallutin"));
    game.act("go russian-staff; transfer 1st-division left-wing; move mallutin 067; end-phase");
    EXPECT_TRUE(game.after("go left-wing").in_command("mallutin"));
    EXPECT_EQ(game.after("go russian-staff").choices("transfer"), "");
}

TEST(ScenarioFive, LannesCommandsByDivisionUntilNapoleonIsDue) {
    Trial game({.scenario = "friedland-5", .turn = 9});
    EXPECT_EQ(game.after("roll french: 5").to_act(), "dice");
    EXPECT_EQ(game.after("roll french: 4").refusal("activate reserve-corps"), "area.activation.by-division");
    game.act("end-phase; roll french: 5");
    EXPECT_EQ(game.where("napoleon"), "waiting");
    // No initiative die: Lannes is within Napoleon's radius of the entry area.
    EXPECT_TRUE(game.act("activate reserve-corps").in_command("conroux"));
}

TEST(ScenarioTwo, LannesHasRadiusFiveAndStrayCavalryAnswersToGrouchy) {
    Trial game({.scenario = "friedland-2", .pieces = "004 lannes, 060 grouchy ruffin, 067 conroux, 074 fresia"});
    const Trial grenadiers = game.after("go grenadiers");
    EXPECT_TRUE(grenadiers.in_command("ruffin"));
    EXPECT_FALSE(grenadiers.in_command("conroux"));
    EXPECT_TRUE(game.after("go fresia-cavalry").in_command("fresia"));
    EXPECT_FALSE(game.put("005 mortier").after("go fresia-cavalry").in_command("fresia"));
}

TEST(ScenarioFive, LannesKeepsTheCommandWhileNapoleonIsKeptOffTheField) {
    const auto go = [](const Trial& game) {
        const Go rolled = game.after("roll french: 1").events<ActivationRolled>().at(0).go;
        return std::to_string(rolled.count) + (rolled.scope == Scope::division ? " divisions" : " formations");
    };
    const Trial open({.scenario = "friedland-5", .turn = 10});
    const Trial blocked({.scenario = "friedland-5", .turn = 10, .pieces = "004 raevsky", .keep = true});
    EXPECT_EQ(go(open), "4 formations");
    EXPECT_EQ(go(blocked.after("wait")), "3 divisions");
    EXPECT_EQ(go(blocked.after("wait").put("075 raevsky")), "4 formations");
    EXPECT_EQ(go(blocked.after("shift 004 012")), "3 divisions");
    EXPECT_EQ(go(blocked.after("shift 004 012; end-phase; wait")), "4 formations");
    EXPECT_TRUE(test::owed_to("friedland.27.55-command", go(open), go(Trial({.scenario = "friedland-5", .turn = 9}))));
}

}  // namespace
}  // namespace vedette::area::cases
