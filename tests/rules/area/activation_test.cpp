#include <gtest/gtest.h>

#include "rules/area/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// How many forces the side activates, one after another, on each face of the die.
std::string forces_by_die(const Case& set_up, const std::string& side) {
    Case commanded = set_up;
    commanded.toml = all_in_command;
    const Trial start(commanded);
    std::string counts;
    for (int die = 1; die <= 6; ++die) {
        Trial game = start.after("roll " + side + ": " + std::to_string(die));
        char forces = '0';
        for (; !game.choices("activate").empty(); ++forces) {
            game.act("activate " + parts_of(game.choices("activate"), ',').front() + "; end");
        }
        counts += forces;
    }
    return counts;
}

TEST(SetUp, TheRussiansTurnAndAttachFirstAndThenTheFrench) {
    Trial game = Trial::opening({});
    EXPECT_EQ(game.to_act(), "russian");
    EXPECT_EQ(game.refusal("move essen 093"), "area.set-up");
    EXPECT_EQ(game.refusal("face dupont 019"), "area.set-up");
    EXPECT_EQ(game.refusal("extend essen 093"), "area.set-up");
    game.act("face essen 093; attach 8th-foot essen; done");
    EXPECT_EQ(game.facing("essen"), "093");
    EXPECT_EQ(game.to_act(), "french");
    EXPECT_EQ(game.refusal("face dupont 019"), "allowed");
}

TEST(SetUp, TheGrenadierBrigadesMayStartExtended) {
    Trial game = Trial::opening({.scenario = "friedland-2"});
    EXPECT_EQ(game.act("done; extend conroux 058").where("conroux"), "059+058");
}

TEST(FirstPlayer, IsTheHigherOfDieAndInitiative) {
    const Trial game({});
    EXPECT_EQ(game.after("roll: 3 3 / 4").to_act(), "french");   // 8 to 7
    EXPECT_EQ(game.after("roll: 3 5 / 4").to_act(), "russian");  // 8 to 9
    EXPECT_TRUE(test::owed_to("area.first-player", game.after("roll: 3 5 / 4").to_act(),
                              Trial({.toml = "rules.first-player = 'french'"}).act("roll: 4").to_act()));
}

TEST(FirstPlayer, ATieIsRolledAgain) {
    const Trial game({});
    EXPECT_EQ(game.after("roll: 3 4 / 2 2 / 4").to_act(), "french");
    EXPECT_EQ(game.after("roll: 3 4 / 1 3 / 4").to_act(), "russian");
}

TEST(Activation, NapoleonActivatesByTheDifferenceFromFive) {
    EXPECT_EQ(forces_by_die({}, "french"), "432110");
}

TEST(Activation, IsCompulsoryAndOncePerTurnAndThenTheRollPasses) {
    Trial game({});
    game.act("roll french: 3");
    EXPECT_EQ(game.choices(),
              "activate cavalry-reserve, activate french-staff, activate guard-corps, activate i-corps, "
              "activate reserve-corps, activate vi-corps, activate viii-corps");
    game.act("activate i-corps");
    EXPECT_EQ(game.refusal("move verdier 020"), "area.activation");
    game.act("end");
    EXPECT_EQ(game.refusal("activate i-corps"), "area.activation");
    EXPECT_EQ(game.refusal("done"), "area.activation");
    EXPECT_EQ(game.act("activate vi-corps; end; roll: 3").to_act(), "russian");
}

TEST(Activation, TwoFailuresInARowEndTheTurn) {
    const Trial game({.scenario = "friedland-2"});
    EXPECT_EQ(game.after("roll french: 5 / 5").position().turn.number, 2);
    const Trial broken = game.after("roll french: 5 / 3; activate jagers; end; roll: 5");
    EXPECT_EQ(broken.position().turn.number, 1);
    EXPECT_EQ(broken.after("roll: 5").position().turn.number, 2);
}

TEST(Activation, ASideWithNothingLeftFailsWithoutRolling) {
    Trial game({.toml = std::string(all_in_command), .pieces = "004 marchand, 100 lvov, 102 essen, 103 titov"});
    game.act("go vi-corps; end; roll: 3; activate 6th-division; end");
    EXPECT_EQ(game.after("roll: 3").choices("activate"), "3rd-division, 8th-division");
    EXPECT_EQ(game.after("roll: 5").position().turn.number, 2);
}

TEST(Activation, EverythingMayActAgainNextTurn) {
    Trial game({.toml = std::string(all_in_command), .pieces = "004 marchand, 100 lvov"});
    game.act("go vi-corps; move marchand 005; end-phase; go vi-corps; move marchand 008");
    EXPECT_EQ(game.where("marchand"), "008");
}

TEST(OrderOfPlay, ChargesAssignmentsFireMovementAssaults) {
    Trial game({.toml = std::string(all_in_command),
                .pieces = "067 marchand>074 latour-1 vi-foot, 060 bisson vi-horse, 074 lvov"});
    game.act("go vi-corps");
    EXPECT_EQ(game.refusal("charge 067 067 074"), "allowed");
    game.act("attach vi-horse bisson");
    EXPECT_EQ(game.refusal("charge 067 067 074"), "area.turn");
    EXPECT_EQ(game.refusal("square 067"), "allowed");
    game.act("done");
    EXPECT_EQ(game.refusal("bombard vi-foot 074"), "area.turn");
    game.act("done");
    EXPECT_EQ(game.refusal("move bisson 048"), "area.turn");
    EXPECT_EQ(game.refusal("assault 067 074"), "allowed");
}

TEST(OrderOfPlay, FireClosesAssignmentsAndGunsThatFiredStay) {
    Trial game({.toml = std::string(all_in_command), .pieces = "067 marchand vi-foot vi-horse, 074 lvov"});
    game.act("go vi-corps; bombard vi-foot 074");
    EXPECT_EQ(game.refusal("square 067"), "area.turn");
    game.act("done: 1 1");
    EXPECT_EQ(game.refusal("move vi-foot 060"), "area.turn");
    EXPECT_EQ(game.refusal("move vi-horse 060"), "allowed");
}

TEST(Bennigsen, ActivatesAWingOrTwoDivisionsOrOne) {
    EXPECT_EQ(forces_by_die({}, "russian"), "121100");
    EXPECT_EQ(forces_by_die({.options = {{"bennigsen", "3"}}}, "russian"), "111000");
    for (const char* rating : {"4", "3"}) {
        const Trial game({.options = {{"bennigsen", rating}}});
        EXPECT_EQ(game.after("roll russian: 1").choices("activate"),
                  "army-reserve, cavalry-of-the-right, left-wing, right-wing, russian-cavalry-reserve, russian-staff");
        const Trial two = game.after("roll russian: 2");
        EXPECT_EQ(two.refusal("activate left-wing"), "area.activation.by-division");
        EXPECT_EQ(two.refusal("activate 2nd-division"), "allowed");
        EXPECT_EQ(two.refusal("activate russian-staff"), "allowed");
    }
    const Trial ordinary({.toml = "army.russian.command.start.activation = 'ordinary'"});
    EXPECT_TRUE(test::owed_to("friedland.25.6-activation", Trial({}).act("roll russian: 3").choices("activate"),
                              ordinary.after("roll russian: 3").choices("activate")));
}

TEST(Bennigsen, RatedThreeAlsoGoesFirstLessOften) {
    EXPECT_EQ(Trial({.options = {{"bennigsen", "3"}}}).act("roll: 3 4 / 4").to_act(), "french");
}

TEST(Bennigsen, ADivisionDoesNotActAgainWithItsWing) {
    Trial game({});
    game.act("go 6th-division; end; roll russian: 1; activate left-wing");
    EXPECT_EQ(game.refusal("face lvov 074"), "area.facing");
    EXPECT_EQ(game.refusal("move 6th-foot 074"), "area.activation");
    EXPECT_EQ(game.refusal("move 2nd-foot 075"), "allowed");
}

TEST(Bennigsen, ASixCostsADivisionItsTurn) {
    Trial game({});
    game.act("go 2nd-division; end; roll russian: 6");
    EXPECT_EQ(game.refusal("activate 6th-division"), "friedland.25.6-six");
    EXPECT_EQ(game.refusal("stall 2nd-division"), "friedland.25.6-six");
    game.act("stall 6th-division");
    EXPECT_EQ(game.to_act(), "dice");
    EXPECT_EQ(game.after("roll russian: 3").refusal("activate 6th-division"), "area.activation.by-division");
    // The six was a failure, so a French one ends the activations.
    EXPECT_EQ(game.after("roll: 6").position().turn.phase, Phase::end_phase);
}

TEST(Bennigsen, ADivisionStillOffTheMapCannotBeStalled) {
    const Trial game = Trial({.scenario = "friedland-2", .turn = 1}).act("end-phase; roll russian: 6");
    EXPECT_EQ(game.where("uvarov-1"), "waiting");
    EXPECT_EQ(game.refusal("stall uvarov-first"), "friedland.25.6-six");
    EXPECT_EQ(game.refusal("stall jagers"), "allowed");
}

TEST(Bennigsen, ASixIsAPlainFailureInScenariosFourAndFive) {
    for (const char* scenario : {"friedland-4", "friedland-5"}) {
        EXPECT_EQ(Trial({.scenario = scenario}).act("roll russian: 6").to_act(), "dice");
        Trial stalling({.scenario = scenario, .options = {{"six-stalls", "on"}}});
        EXPECT_EQ(stalling.act("roll russian: 6").refusal("stall jagers"), "allowed");
    }
    EXPECT_TRUE(test::owed_to("friedland.27.44", Trial({.scenario = "friedland-4"}).act("roll russian: 6").to_act(),
                              Trial({}).act("roll russian: 6").to_act()));
}

TEST(ByDivision, TwoOfOneWingMayActAsOneForce) {
    Trial game({});
    game.act("roll russian: 2; activate 2nd-division");
    EXPECT_EQ(game.refusal("combine 3rd-division"), "area.activation.by-division");
    game.act("combine 6th-division; move 6th-foot 074; move 2nd-foot 075; end");
    EXPECT_EQ(game.to_act(), "dice");
}

TEST(ByDivision, TheWingLeaderMovesOnceWithAnyOfHisDivisions) {
    Trial game({});
    game.act("go jagers; end; go 2nd-division; move bagration 074; end; go 6th-division");
    EXPECT_EQ(game.refusal("move bagration 075"), "area.activation");
    EXPECT_TRUE(game.in_command("lvov"));
    EXPECT_EQ(Trial({}).act("go 3rd-division").refusal("move bagration 074"), "area.activation");
}

TEST(ByDivision, AWingWithNoDivisionLeftCountsAsOne) {
    Trial game({.pieces = "084 bagration, 100 gortchakov essen"});
    EXPECT_EQ(game.act("roll russian: 3").choices("activate"), "8th-division, left-wing");
}

TEST(ByDivision, ByOptionTheWingsOwnCavalryInTheStackJoinsFree) {
    const auto joiners = [](const char* option) {
        return Trial({.options = {{"cavalry-joins", option}},
                      .pieces = "100 bennigsen lvov left-light-1 uvarov-1, 084 left-light-2"})
            .act("go 6th-division")
            .choices("combine-cavalry");
    };
    EXPECT_EQ(joiners("off"), "");
    EXPECT_EQ(joiners("on"), "left-light-1");
}

TEST(ByDivision, RussianGunsActWithTheirOwnInfantry) {
    const Trial game({});
    EXPECT_EQ(game.after("go 8th-division").refusal("move 8th-heavy 093"), "allowed");
    EXPECT_EQ(game.after("go 3rd-division").refusal("move 8th-heavy 093"), "area.activation");
    const Trial pooled(
        {.toml = "army.russian.pieces.8th-heavy.in = '3rd-division'", .pieces = "088 essen 8th-heavy, 073 titov"});
    EXPECT_TRUE(test::owed_to("friedland.organisation",
                              game.after("go 8th-division").position().force.pieces.has(game.piece("8th-heavy")),
                              pooled.after("go 8th-division").position().force.pieces.has(pooled.piece("8th-heavy"))));
}

TEST(OrderOfBattle, UvarovHasEightUnitsAndVictorIsAGeneral) {
    const Trial game = Trial({}).act("go cavalry-of-the-right");
    for (int unit = 1; unit <= 8; ++unit) {
        EXPECT_EQ(game.refusal("move uvarov-" + std::to_string(unit) + " 079"), "allowed") << unit;
    }
    EXPECT_EQ(game.scenario().pieces[game.piece("victor")].commander, "General Victor");
}

TEST(ScenarioOne, ActivatesStacksByItsOwnTable) {
    const Case spread{.scenario = "friedland-1", .pieces = "004 hussars, 019 saxon-light, 060 saxon-heavy"};
    EXPECT_EQ(forces_by_die(spread, "french"), "221110");
    Trial game({.scenario = "friedland-1"});
    EXPECT_EQ(game.act("roll: 5").to_act(), "russian");
    game.act("end; roll: 5");
    EXPECT_EQ(game.choices(), "activate 100, activate 102");
    game.act("activate 102");
    EXPECT_TRUE(game.in_command("saxon-light"));
    EXPECT_EQ(game.refusal("move hussars 084"), "area.activation");
    Case ordinary = spread;
    ordinary.toml = "army.french.command.start.activation = 'ordinary'";
    EXPECT_TRUE(test::owed_to("friedland.27.14", Trial(spread).act("roll french: 5").to_act(),
                              Trial(ordinary).act("roll french: 5").to_act()));
}

TEST(ScenarioTwo, LannesActivatesDivisionsAndTheHeadquartersFormation) {
    EXPECT_EQ(forces_by_die({.scenario = "friedland-2"}, "french"), "321100");
    Trial game({.scenario = "friedland-2"});
    EXPECT_EQ(game.after("roll french: 3").choices("activate"),
              "dragoons, french-staff, grenadiers, reserve-hussars, saxon-cavalry");
    EXPECT_EQ(game.scenario().armies[french].headquarters, Piece::none);
    game.act("go french-staff; move lannes 019; end; go grenadiers");
    EXPECT_EQ(game.refusal("move lannes 048"), "area.activation");
}

TEST(ScenarioTwo, LannesKeepsHisMoveIfHeSitsOutTheHeadquarters) {
    Trial game({.scenario = "friedland-2"});
    EXPECT_EQ(game.act("go french-staff; end; go grenadiers").refusal("move lannes 019"), "allowed");
}

TEST(ScenarioTwo, CorpsGunsActWithAnyOneDivision) {
    Trial game({.scenario = "friedland-2"});
    game.act("go grenadiers; move reserve-foot-1 019; end; go saxon-cavalry");
    EXPECT_EQ(game.refusal("move reserve-foot-1 008"), "area.activation");
    EXPECT_EQ(game.refusal("move reserve-foot-2 008"), "allowed");
}

TEST(ScenarioTwo, BennigsenStaysInFriedlandUnharmedAndStillCommands) {
    Trial game({.scenario = "friedland-2",
                .pieces = "100 bennigsen russian-hq, 114 korff, 084 lannes hussars, 119 bagration lvov"});
    EXPECT_EQ(game.after("go russian-staff").choices("move bennigsen"), "");
    EXPECT_EQ(game.after("go russian-staff").choices("move russian-hq"), "");
    game.act("go reserve-hussars; move hussars 100");
    EXPECT_EQ(game.at("100"), "bennigsen hussars russian-hq");
    EXPECT_TRUE(game.act("go 6th-division").in_command("lvov"));
    const auto marches = [](const char* scenario) {
        return Trial({.scenario = scenario}).act("go russian-staff").choices("move bennigsen");
    };
    EXPECT_TRUE(test::owed_to("friedland.27.24", marches("friedland-2"), marches("friedland-5")));
}

TEST(ScenarioThree, NapoleonMovesOnlyWithTheHeadquartersFormation) {
    Trial game({.pieces = "004 french-hq, 067 napoleon ney marchand"});
    EXPECT_EQ(game.after("roll french: 1").choices("activate"), "french-staff, vi-corps");
    EXPECT_EQ(game.after("go vi-corps").refusal("move napoleon 060"), "area.activation");
    EXPECT_EQ(game.act("go french-staff; move napoleon 060; move french-hq 005").where("napoleon"), "060");
    const auto forces = [](const std::string& toml) {
        return Trial({.toml = toml, .pieces = "004 french-hq, 067 napoleon ney marchand"})
            .act("roll french: 1")
            .choices("activate");
    };
    const std::string own_force =
        "army.french.formations.escort = { label = 'Escort' }\narmy.french.pieces.napoleon.in = "
        "'escort'\narmy.french.set-up.005 = 'napoleon'";
    EXPECT_TRUE(test::owed_to("friedland.27.34-napoleon", forces(""), forces(own_force)));
}

TEST(ScenarioThree, TheReserveIsHeldUntilTheRussianFirstPlayerDieShowsASix) {
    const Trial game({});
    const auto march = [&](const std::string& script) {
        return game.after(script + "; go 14th-division: 1...").refusal("move olsufiev 121");
    };
    EXPECT_EQ(march("roll: 1 5"), "friedland.27.34-reserve");
    EXPECT_EQ(march("roll: 6 1"), "friedland.27.34-reserve");
    EXPECT_EQ(march("roll: 3 4 / 1 6"), "friedland.27.34-reserve");
    EXPECT_EQ(march("roll: 1 6"), "allowed");
    EXPECT_EQ(march("roll: 1 6; end-phase; move bisson 053; roll: 1 1"), "allowed");
    EXPECT_EQ(Trial({.scenario = "friedland-4"}).act("go 14th-division").refusal("move olsufiev 121"), "allowed");
}

TEST(ScenarioThree, ByOptionTheWholeArmyReserveIsHeld) {
    EXPECT_EQ(Trial({}).act("go army-reserve").refusal("move mallutin 100"), "allowed");
    const Trial game({.options = {{"held-back", "army-reserve"}}});
    EXPECT_EQ(game.after("go army-reserve").refusal("move mallutin 100"), "friedland.27.34-reserve");
    EXPECT_EQ(game.after("go army-reserve").refusal("move russian-guard-heavy 100"), "friedland.27.34-reserve");
    EXPECT_EQ(game.after("roll: 1 6; go army-reserve").refusal("move mallutin 100"), "allowed");
}

TEST(ScenarioThree, HeldTroopsMayFireButNotAssault) {
    Trial game({.pieces = "067 bennigsen olsufiev>060 14th-foot, 060 marchand"});
    EXPECT_EQ(game.after("go 14th-division").refusal("bombard 14th-foot 060"), "allowed");
    EXPECT_EQ(game.after("go 14th-division").choices("assault"), "");
    EXPECT_EQ(game.put("released").after("go 14th-division").choices("assault"), "067 060");
}

}  // namespace
}  // namespace vedette::area::cases
