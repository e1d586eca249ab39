#include <gtest/gtest.h>

#include "rules/table/fire.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/trial.hpp"

namespace vedette::table::cases::morale_test {
namespace {

/// The end phase, stopped before the test of a unit that has so many fresh losses.
Trial mauled(const std::string& pieces, int fresh = 3) {
    Trial trial({.pieces = pieces});
    trial.position().units[trial.unit(pieces.substr(0, pieces.find(' ')))].fresh = fresh;
    return trial.begin(10, Phase::end);
}

int factors(const std::string& pieces, int fresh = 3) {
    return mauled(pieces, fresh).act("roll: 6*3").events<MoraleTested>().at(0).factors.total();
}

std::string facing_kursk(const std::string& pieces = "line-45 60 40 0 line") {
    return pieces + ", kursk 60 30 180 line";
}

TEST(Morale, ThreeFreshLossesCauseATestOrTwoForABattery) {
    EXPECT_EQ(mauled("line-45 60 40 0 line", 3).awaited_roll(), "table.morale");
    EXPECT_EQ(mauled("line-45 60 40 0 line", 2).awaited_roll(), "table.initiative");
    EXPECT_EQ(mauled("rivaud-guns 60 40 0 unlimbered", 2).awaited_roll(), "table.morale");
    EXPECT_EQ(mauled("rivaud-guns 60 40 0 unlimbered", 1).awaited_roll(), "table.initiative");
}

TEST(Morale, Factors) {
    const std::string line = "line-45 60 40 0 line";
    EXPECT_EQ(factors(line), -1);
    EXPECT_EQ(factors(line, 8), -2);
    EXPECT_EQ(factors(line, 12), -3);
    EXPECT_EQ(factors("jurczik-1 60 40 0 line"), -2);
    EXPECT_EQ(factors("line-14 60 40 0 line"), 0);
    EXPECT_EQ(factors("oudinot-1 60 40 0 line"), 1);
    EXPECT_EQ(factors(line + ", bernadotte 60 50, napoleon 60 56"), 1);
    EXPECT_EQ(factors("line-45 holubitz"), 0);
    EXPECT_EQ(factors(line + " /31"), -1);
    EXPECT_EQ(factors(line + " /24"), -3);
    EXPECT_EQ(factors(line + " unformed"), -3);
    const std::string routers = ", line-54 56 44 0 column routing, line-95 60 44 0 column routing";
    EXPECT_EQ(factors(line + ", line-54 60 47.5 0 column routing"), -2);
    EXPECT_EQ(factors(line + ", line-54 60 47.6 0 column routing"), -1);
    EXPECT_EQ(factors(line + routers + ", line-30 64 44 0 column routing"), -3);
    EXPECT_EQ(factors(line + ", kursk 70 41 270 line"), -2);
    EXPECT_EQ(factors(line + ", kursk 70 41 270 line unformed"), -1);
    EXPECT_EQ(factors(line + ", kursk 73 41 270 line"), -1);
    EXPECT_EQ(factors(line + ", kursk 60 36 180 line"), -1);
}

TEST(Morale, ABrokenDivisionTakesTwoOff) {
    Trial trial = mauled("line-45 60 40 0 line");
    trial.position().broken.add(trial.battle().set_up(trial.unit("line-45")).division);
    trial.begin(10, Phase::end).act("roll: 6*3");
    EXPECT_EQ(trial.events<MoraleTested>().at(0).factors.total(), factors("line-45 60 40 0 line") - 2);
}

// austerlitz.5-ice
TEST(Morale, TheIceTakesItsTollOfThoseWhoFleeOnToItInTheEndPhase) {
    Trial retreating = mauled("line-45 278 68 0 column, kursk 278 58 180 route");
    ASSERT_EQ(retreating.act("roll: 3 2 2").awaited_roll(), "austerlitz.5-ice");
    EXPECT_EQ(retreating.act("roll: 4").state("line-45"), "column 32 unformed halted");
    EXPECT_EQ(retreating.awaited_roll(), "table.initiative");

    Trial running({.pieces = "line-45 278 68 180 column routing, kursk 278 58 180 route", .phase = Phase::end});
    EXPECT_EQ(running.act("roll: 1 1 1 5").state("line-45"), "column 29 unformed routing");

    // One that was on the ice already has paid for this turn.
    Trial paid({.pieces = "line-45 278 80 0 column, kursk 278 58 180 route", .phase = Phase::end});
    EXPECT_EQ(paid.act("roll: 1 1 1 1").awaited_roll(), "table.initiative");
}

TEST(Morale, TheTotalGivesTheResult) {
    const Trial trial = mauled(facing_kursk());
    EXPECT_EQ(trial.after("roll: 4 3 3").state("line-45"), "line 36");
    for (const std::string dice : {"3 3 3", "3 3 2"}) {
        EXPECT_EQ(trial.after("roll: " + dice).state("line-45"), "line 36 halted");
        EXPECT_EQ(trial.after("roll: " + dice).where("line-45"), "60 40 0");
    }
    for (const std::string dice : {"3 2 2", "2 2 1"}) {
        const Trial back = trial.after("roll: " + dice);
        EXPECT_EQ(back.state("line-45"), "line 36 unformed halted");
        EXPECT_EQ(back.where("line-45"), "60 48 0");
        EXPECT_TRUE(back.cited("table.morale.forced-move"));
    }
    const Trial rout = trial.after("roll: 2 1 1");
    EXPECT_EQ(rout.state("line-45"), "column 34 unformed routing");
    EXPECT_NEAR(rout.battle().centre(rout.unit("line-45")).y, 40.75 + 12, 0.02);
}

TEST(Morale, AHaltLastsUntilTheEndOfNextTurn) {
    Trial trial = mauled(facing_kursk("line-45 60 37 0 line")).act("roll: 3 3 3");
    trial.begin(11, Phase::charges);
    EXPECT_EQ(trial.refusal("charge line-45 kursk"), "table.morale.halt");
    EXPECT_EQ(trial.refusal("move line-45 60 36 0 line normal"), "table.morale.halt");
    EXPECT_EQ(trial.refusal("move line-45 60 38 0 line normal"), "allowed");
    EXPECT_EQ(trial.refusal("move line-45 60 37 0 column normal"), "allowed");
    EXPECT_EQ(trial.begin(12, Phase::charges).refusal("charge line-45 kursk"), "allowed");
}

TEST(Morale, AFriendAbreastAddsOne) {
    const std::string line = "line-45 60 40 0 line, ";
    EXPECT_EQ(factors(line + "line-95 75 40 0 line", 3), 0);
    EXPECT_EQ(factors(line + "line-95 68 43 30 column", 3), 0);
    for (const char* other : {"line-95 75.1 40 0 line", "line-95 70 43.1 0 line", "line-95 70 40 31 column",
                              "line-95 70 40 0 line unformed", "line-95 70 40 0 route", "walther-drag 70 40 0 line"})
        EXPECT_EQ(factors(line + other, 3), -1) << other;
}

TEST(Morale, ALineFiresAThirdMoreDiceWithAFriendAbreastAndHalfIfCutOff) {
    const auto dice = [](const std::string& pieces) {
        const Trial trial({.pieces = pieces + ", kursk 60 36 180 line"});
        return shot_at(trial.battle(), trial.unit("line-45"), trial.unit("kursk")).dice.total();
    };
    EXPECT_EQ(dice("line-45 60 40 0 line"), 9);
    EXPECT_EQ(dice("line-45 60 40 0 line, line-95 70 40 0 line"), 12);
    EXPECT_EQ(dice("line-45 60 40 0 column, line-95 70 40 0 line"), 3);
    EXPECT_EQ(dice("line-45 60 40 0 line, line-54 100 60 0 column"), 5);
}

TEST(Morale, AUnitCutOffFromItsDivisionTakesOffTwoAndCannotCharge) {
    const std::string column = "line-45 40 40 0 column, ";
    EXPECT_EQ(factors(column + "line-54 40 49 0 column"), -1);
    EXPECT_EQ(factors(column + "line-54 40 49.1 0 column"), -3);
    EXPECT_EQ(factors(column + "line-54 40 49 0 column, line-8-1 90 40 0 column, line-8-2 90 50 0 column"), -1);
    EXPECT_EQ(factors(column + "line-54 90 30 0 column, line-8-1 90 40 0 column"), -3);
    EXPECT_EQ(factors(column + "rivaud-guns 90 40 0 limbered, line-54 blasowitz"), -1);
    const auto charge_with = [&](const char* comrade) {
        return Trial({.pieces = column + comrade + ", kursk 40 34 180 line"}).refusal("charge line-45 kursk");
    };
    EXPECT_EQ(charge_with("line-54 40 49 0 column"), "allowed");
    EXPECT_EQ(charge_with("line-54 90 50 0 column"), "table.morale.good-order");
}

TEST(Morale, NobodyIsCutOffAtTheSetUp) {
    for (const char* scenario : {"austerlitz", "sokolnitz"}) {
        const Trial trial({.scenario = scenario});
        for (const UnitId id : trial.position().on_table)
            EXPECT_FALSE(is_cut_off(trial.battle(), id)) << trial.scenario().units[id].name;
    }
}

TEST(Morale, ARoutShakesFriendsNextTurnButNotTheElite) {
    const auto next_roll = [](const std::string& neighbour) {
        Trial trial = mauled("line-45 60 40 0 column, " + neighbour).act("roll: 1*3");
        EXPECT_EQ(trial.events<MoraleTested>().size(), 1U);
        trial.position().take_off(trial.unit("line-45"), Status::withdrawn);
        return trial.begin(11, Phase::end).awaited_roll();
    };
    EXPECT_EQ(next_roll("line-95 69 40 0 column"), "table.morale");
    EXPECT_EQ(next_roll("line-95 69.1 40 0 column"), "table.initiative");
    EXPECT_EQ(next_roll("oudinot-1 69 40 0 column"), "table.initiative");
}

TEST(ForcedMoves, DependOnTheArmAndFormation) {
    const auto back = [](const std::string& unit) { return mauled(facing_kursk(unit)).act("roll: 2 2 1"); };
    EXPECT_EQ(back("walther-drag 60 40 0 line").where("walther-drag"), "60 52 0");
    EXPECT_EQ(back("line-45 60 40 0 square").state("line-45"), "column 36 unformed halted");
    EXPECT_EQ(back("rivaud-guns 60 40 0 unlimbered").state("rivaud-guns"), "limbered 12 unformed halted");
    const Trial guns = mauled("rivaud-guns 60 40 0 unlimbered").act("roll: 1*3");
    EXPECT_EQ(guns.state("rivaud-guns"), "destroyed");
    EXPECT_TRUE(guns.cited("table.morale.forced-move"));
    const Trial horse = mauled(facing_kursk("walther-drag 60 40 0 line")).act("roll: 1*3");
    EXPECT_NEAR(horse.battle().centre(horse.unit("walther-drag")).y, 41 + 18, 0.02);
    const Trial garrison = mauled("line-45 holubitz, kursk 48 66 180 line").act("roll: 2 1 1");
    EXPECT_EQ(garrison.state("line-45"), "column 36 unformed halted");
    EXPECT_EQ(garrison.where("line-45"), "48 86 0");
}

TEST(ForcedMoves, GoToTheRearWithNoEnemyInSightAndAreHalvedByTheGoldbach) {
    EXPECT_EQ(mauled("line-45 60 40 0 line").act("roll: 2 2 1").where("line-45"), "60 48 0");
    EXPECT_EQ(mauled("line-45 170 127 0 line").act("roll: 2 2 1").where("line-45"), "170 131 0");
    EXPECT_EQ(mauled("line-45 30 175 0 line").act("roll: 2 2 1").state("line-45"), "destroyed");
}

TEST(ForcedMoves, PassThroughFriendsWhomOnlyRoutersUnform) {
    const Trial trial = mauled(facing_kursk() + ", line-95 60 48 0 line");
    const Trial retreat = trial.after("roll: 2 2 1");
    EXPECT_EQ(retreat.where("line-45"), "60 49.5 0");
    EXPECT_EQ(retreat.state("line-95"), "line 36");
    EXPECT_EQ(trial.after("roll: 1*3").state("line-95"), "line 36 unformed");
}

TEST(ForcedMoves, SwingRoundAnEnemyOrEndInSurrender) {
    const std::string pair = "line-45 60 40 0 column, kursk 60 37 180 line, perm 60 48 0 ";
    const Trial swung = mauled(pair + "column").act("roll: 2 2 2");
    EXPECT_EQ(swung.state("line-45"), "column 36 unformed halted");
    EXPECT_GE(swung.between("line-45", "perm"), 2);
    EXPECT_GT(swung.battle().centre(swung.unit("line-45")).x, 62);
    const Trial ringed = mauled(pair + "line, vyborg 65 43 270 line, azov 55 43 90 line").act("roll: 2 2 2");
    EXPECT_EQ(ringed.state("line-45"), "destroyed");
    EXPECT_TRUE(ringed.noted(Note::surrenders));
    EXPECT_TRUE(ringed.cited("table.morale.forced-move"));
}

TEST(Rally, SteadyOrHaltRalliesFacingTheEnemy) {
    const Trial trial({.pieces = facing_kursk("line-45 60 50 180 column routing"), .phase = Phase::end});
    const Trial rallied = trial.after("roll: 3 3 3");
    EXPECT_EQ(rallied.state("line-45"), "column 36 unformed halted");
    EXPECT_EQ(rallied.where("line-45"), "60 47 0");
    EXPECT_TRUE(rallied.cited("table.morale.rally"));
    const Trial failed = trial.after("roll: 3 3 2");
    EXPECT_EQ(failed.state("line-45"), "column 34 unformed routing");
    EXPECT_EQ(failed.where("line-45"), "60 62 180");
}

TEST(Rally, TheThirdFailureDestroys) {
    Trial trial({.pieces = "line-45 70 10 180 column routing", .phase = Phase::end});
    trial.act("roll: 1*3").begin(11, Phase::end).act("roll: 1*3");
    EXPECT_EQ(trial.state("line-45"), "column 32 unformed routing");
    EXPECT_EQ(trial.begin(12, Phase::end).act("roll: 1*3").state("line-45"), "destroyed");
    EXPECT_TRUE(trial.cited("table.morale.rally"));
}

TEST(Unformed, CannotChargeDoubleOrFormSquareAndReformsByStandingStill) {
    const Trial trial({.pieces = facing_kursk("line-45 60 37 0 line unformed")});
    for (const char* order :
         {"charge line-45 kursk", "move line-45 60 36 0 line double", "move line-45 60 37 0 square normal"})
        EXPECT_EQ(trial.refusal(order), "table.unformed") << order;
    const Trial stood = trial.after("end: 1...");
    EXPECT_EQ(stood.events<Fired>().size(), 2U);
    EXPECT_EQ(stood.state("line-45"), "line 36");
    EXPECT_EQ(trial.after("move line-45 60 36 0 line normal; end: 1...").state("line-45"), "line 36 unformed");
    EXPECT_EQ(Trial({.pieces = "line-45 170 129 0 line unformed"}).act("end").state("line-45"), "line 36 unformed");
}

TEST(LeaderRisk, IsRunOnlyBesideAUnitThatLostFigures) {
    const auto shelled = [](const std::string& y) {
        return Trial(
            {.pieces = "rivaud-guns 60 50 0 unlimbered, kursk 60 30 180 line, langeron 60 " + y, .phase = Phase::fire});
    };
    EXPECT_EQ(shelled("25.5").act("end: 1*6").awaited_roll(), "table.initiative");
    EXPECT_EQ(shelled("25.4").act("end: 5 1*5").awaited_roll(), "table.initiative");
    const Trial trial = shelled("25.5").act("end: 5 1*5");
    EXPECT_EQ(trial.awaited_roll(), "table.leaders.risk");
    EXPECT_TRUE(trial.after("roll: 6 5").position().leaders[trial.leader("langeron")].present);
    EXPECT_FALSE(trial.after("roll: 6 6").position().leaders[trial.leader("langeron")].present);
}

TEST(LeaderRisk, ALeaderAloneIsCapturedOnAOne) {
    Trial trial({.pieces = "walther-drag 60 40 0 line, kursk 80 10 180 line, langeron 60 32"});
    trial.act("move walther-drag 60 32.5 0 line normal; done");
    EXPECT_EQ(trial.awaited_roll(), "table.leaders.risk");
    EXPECT_TRUE(trial.after("roll: 1").noted(Note::leader_lost));
    const Leader escaped = trial.after("roll: 2").position().leaders[trial.leader("langeron")];
    EXPECT_TRUE(escaped.present);
    EXPECT_LT(distance(escaped.at, {80, 10}), 2);
}

}  // namespace
}  // namespace vedette::table::cases::morale_test
