#include <gtest/gtest.h>

#include "rules/table/charges.hpp"
#include "rules/table/trial.hpp"
#include "rules/table/victory.hpp"
#include "support/owed_to.hpp"

namespace vedette::table::cases {
namespace {

std::optional<Side> to_act(const Trial& trial) {
    return Rules::to_act(trial.scenario(), trial.position());
}

TEST(Turn, ThereAreThirtyOfTwentyMinutes) {
    Trial trial({.pieces = "line-45 60 40 0 line", .turn = 29});
    EXPECT_EQ(trial.scenario().minutes_per_turn, 20);
    EXPECT_FALSE(trial.act("end").battle().over());
    EXPECT_TRUE(trial.act("roll: 6 1; first; end").battle().over());
    EXPECT_EQ(trial.refusal("done"), "table.turn");
    const auto is_last = [](int turn) {
        return Trial({.pieces = "line-45 60 40 0 line", .turn = turn}).act("end").battle().over();
    };
    EXPECT_TRUE(test::owed_to("austerlitz.1", is_last(30), is_last(29)));
}

TEST(Turn, TheFrenchAddOneToInitiativeAndWinTies) {
    const Trial trial({.pieces = "line-45 60 40 0 line", .phase = Phase::initiative});
    EXPECT_EQ(to_act(trial.after("roll: 3 4")), french);
    EXPECT_EQ(to_act(trial.after("roll: 3 5")), allies);
    EXPECT_EQ(trial.after("roll: 3 5").refusal("done"), "table.initiative");
    EXPECT_EQ(to_act(trial.after("roll: 3 5; second")), french);
    EXPECT_EQ(to_act(trial.after("roll: 3 5; second; done")), allies);
}

TEST(Turn, FireWaitsUntilBothSidesHaveMoved) {
    Trial trial({.pieces = "line-45 60 40 0 line, kursk 60 34 180 line"});
    EXPECT_EQ(trial.refusal("fire line-45 kursk"), "table.turn");
    EXPECT_EQ(trial.act("done; done").refusal("fire line-45 kursk"), "allowed");
}

TEST(Orders, ArePlottedFreelyAndMadeInThatOrder) {
    Trial trial({.pieces = "line-45 60 40 0 column, line-54 60 44 0 column, kursk 300 20 0 line"});
    EXPECT_EQ(trial.refusal("stay kursk"), "table.orders");
    EXPECT_EQ(trial.refusal("order olsufiev 60 20 0 line advance"), "table.orders");
    EXPECT_EQ(trial.refusal("move line-54 60 40 0 column normal"), "table.move.interpenetration");
    trial.act("move line-45 60 35 0 column normal; move line-45 60 32 0 column normal");
    EXPECT_EQ(trial.where("line-45"), "60 40 0");
    EXPECT_EQ(trial.after("cancel line-45; done").where("line-45"), "60 40 0");
    trial.act("move line-54 60 40 0 column normal; done");
    EXPECT_EQ(trial.where("line-45"), "60 32 0");
    EXPECT_EQ(trial.where("line-54"), "60 40 0");
}

TEST(Orders, StandFromTurnToTurnUnlessAUnitIsHeldByHand) {
    Trial trial({.pieces = "walther-drag 60 50 0 column"});
    EXPECT_EQ(trial.act("order walther 60 20 0 columns advance; end").where("walther-drag"), "60 38 0");
    EXPECT_EQ(trial.act("roll: 6 1; first; stay walther-drag; end").where("walther-drag"), "60 38 0");
    EXPECT_EQ(trial.act("roll: 6 1; first; end").where("walther-drag"), "60 26 0");
    EXPECT_EQ(trial.act("roll: 6 1; first; halt walther; end").where("walther-drag"), "60 26 0");
}

TEST(Stances, AttackChargesTheNearestButSendsNoCavalryAtASquare) {
    const auto attacking = [](const std::string& kursk) {
        return Trial({.pieces = "walther-drag 60 50 0 line, perm 70 36 180 line, kursk 58 40 180 " + kursk})
            .act("order walther 60 20 0 line attack; done");
    };
    for (const auto& [formation, target] : {std::pair("line", "kursk"), std::pair("square", "perm")}) {
        const Trial trial = attacking(formation);
        EXPECT_EQ(charged_unit(trial.battle()), trial.unit(target)) << formation;
    }
}

TEST(Stances, HurryMarchesOrElseDoublesOrElseWalks) {
    const auto inches_on = [](int turn) {
        const Trial trial = Trial({.pieces = "walther-drag 35 48 90 route", .turn = turn, .mist = true})
                                .act("order walther 95 48 90 march hurry; done");
        return trial.battle().unit(trial.unit("walther-drag")).went / 100.0;
    };
    EXPECT_NEAR(inches_on(7), 48, 0.3);
    EXPECT_NEAR(inches_on(4), 27, 0.3);
    EXPECT_NEAR(inches_on(1), 18, 0.3);
}

TEST(Stances, HoldStandsAndReforms) {
    Trial trial({.pieces = "walther-drag 60 50 0 column unformed"});
    EXPECT_EQ(trial.act("order walther 60 20 0 columns hold; end").state("walther-drag"), "column 24");
    EXPECT_EQ(trial.act("roll: 6 1; first; end").where("walther-drag"), "60 50 0");
}

TEST(Stances, WithdrawStepsBackFacingAnEnemyWithinTwelveInches) {
    const auto withdrawn_from = [](const std::string& y) {
        return Trial({.pieces = "walther-drag 60 30 0 column, kursk 60 " + y + " 180 line"})
            .act("order walther 60 58 0 columns withdraw; done");
    };
    const Trial pressed = withdrawn_from("19");
    EXPECT_EQ(pressed.battle().pose(pressed.unit("walther-drag")).facing, 0);
    EXPECT_NEAR(pressed.between("walther-drag", "kursk"), 17, 0.3);
    const Trial clear = withdrawn_from("17");
    EXPECT_EQ(clear.battle().pose(clear.unit("walther-drag")).facing, 180);
}

TEST(Stances, LeaveMakesForAnExit) {
    Trial trial({.pieces = "kursk 220 166 180 column", .turn = 1, .first = allies, .mist = true});
    EXPECT_EQ(trial.act("order olsufiev 220 170 180 columns leave; end").where("kursk"), "220 174 180");
    EXPECT_EQ(trial.act("roll: 1 6; first; done").state("kursk"), "exited");
    EXPECT_EQ(Trial({.pieces = "line-45 220 170 180 column"}).refusal("order rivaud 220 175 180 columns leave"),
              "table.move.edge");
}

TEST(Exits, AreTheEdgesOfF5ToJ5) {
    const auto leaving = [](const std::string& place) {
        return Trial({.pieces = "kursk " + place + " column", .first = allies});
    };
    for (const char* place : {"182 176 180", "350 176 180", "356 146 90"})
        EXPECT_EQ(leaving(place).act("exit kursk; done").state("kursk"), "exited") << place;
    for (const char* place : {"160 176 180", "356 110 90"})
        EXPECT_EQ(leaving(place).refusal("exit kursk"), "table.move") << place;
}

/// The French, at the end of a turn in which that unit has left.
Trial owing_for(const std::string& unit, const std::string& french_units) {
    return Trial({.pieces = unit + " 200 176 180 column, " + french_units, .first = allies})
        .act("exit " + unit + "; done")
        .begin(10, Phase::end);
}

TEST(Exits, CostTheFrenchAUnitOfTheSameArmAndForInfantryABetterOne) {
    const std::string army =
        "line-45 40 40 0 column, line-14 50 40 0 column, line-36 55 40 0 column /17, italians 60 40 0 column, "
        "oudinot-1 65 40 0 column, walther-drag 70 40 0 column, carabiniers 80 40 0 column";
    Trial trial = owing_for("kursk", army);
    EXPECT_EQ(trial.choices(), "withdraw line-14, withdraw italians, withdraw oudinot-1");
    EXPECT_EQ(trial.refusal("withdraw line-45"), "austerlitz.6");
    EXPECT_EQ(trial.refusal("done"), "austerlitz.6");
    EXPECT_EQ(trial.act("withdraw line-14").state("line-14"), "withdrawn");
    EXPECT_EQ(trial.awaited_roll(), "table.initiative");
    EXPECT_TRUE(casualties(trial.battle(), french).empty());
    EXPECT_EQ(owing_for("semenovsky", army).choices(), "withdraw italians, withdraw oudinot-1");
    EXPECT_EQ(owing_for("empress", army).choices(), "withdraw walther-drag, withdraw carabiniers");
}

TEST(Exits, WaiveStrengthThenClassThenArm) {
    const std::string horse = "walther-drag 70 40 0 column";
    const std::string foot = horse + ", line-45 40 40 0 column";
    EXPECT_EQ(owing_for("kursk", foot + ", line-36 55 40 0 column /17").state("line-36"), "withdrawn");
    EXPECT_EQ(owing_for("kursk", foot).state("line-45"), "withdrawn");
    EXPECT_EQ(owing_for("kursk", horse).state("walther-drag"), "withdrawn");
}

/// The default set-up at the end of a turn, with those units gone.
Trial ending_without(std::initializer_list<const char*> names, Status status = Status::destroyed, int turn = 10) {
    Trial trial({.mist = true});
    for (const char* name : names) trial.position().take_off(trial.unit(name), status);
    return trial.begin(turn, Phase::end);
}

TEST(Breaking, ADivisionGoesWhenMoreThanHalfIsLost) {
    EXPECT_FALSE(ending_without({"line-8-1", "line-8-2", "rivaud-guns"}).noted(Note::division_breaks));
    EXPECT_FALSE(ending_without({"line-8-1", "line-8-2", "line-45"}, Status::withdrawn).noted(Note::division_breaks));
    const Trial broken = ending_without({"line-8-1", "line-8-2", "line-45"});
    EXPECT_TRUE(broken.cited("table.break.division"));
    EXPECT_TRUE(broken.battle().halted(broken.unit("line-54")));
}

TEST(Breaking, AnArmyGoesAtTheScenariosShare) {
    const auto losing = [](Side side, int count) {
        Trial trial({.mist = true});
        for (const UnitId id : trial.scenario().units_of[side]) {
            if (count-- > 0) trial.position().take_off(id, Status::destroyed);
        }
        return trial.begin(10, Phase::end);
    };
    for (const auto& [side, limit] : {std::pair(french, 27), std::pair(allies, 32)}) {
        EXPECT_FALSE(losing(side, limit - 1).battle().over());
        const Trial broken = losing(side, limit);
        EXPECT_TRUE(broken.cited("table.break.army"));
        EXPECT_EQ(result_of(broken.battle()).value_or(Result{}).winner, enemy_of(side));
    }
}

TEST(Breaking, PointsDecideIfBothArmiesGoTogether) {
    Trial trial({.mist = true});
    for (const Side side : both_sides) {
        int left = breaking_point(trial.battle(), side);
        for (const UnitId id : trial.scenario().units_of[side]) {
            if (left-- > 0) trial.position().take_off(id, Status::destroyed);
        }
    }
    const auto result_holding = [&](Side side) {
        Trial ended = trial;
        ended.position().holder.values.fill(holder_for(side));
        EXPECT_EQ(ended.begin(10, Phase::end).position().ending, Ending::both_broke);
        const Result result = result_of(ended.battle()).value_or(Result{});
        EXPECT_EQ(result.margin, lead_of(ended.battle()));
        return result;
    };
    EXPECT_EQ(result_holding(french).winner, french);
    EXPECT_GT(result_holding(french).margin, result_holding(allies).margin);
}

TEST(Objectives, FallToTroopsWithinSixInchesIfUnopposedOrToAGarrison) {
    const auto pratze_after = [](const std::string& pieces) {
        const Trial trial({.pieces = pieces, .phase = Phase::end});
        return trial.position().holder[trial.scenario().objectives.named("pratze")];
    };
    EXPECT_EQ(pratze_after("line-45 160 104 0 column"), holder_for(french));
    EXPECT_EQ(pratze_after("line-45 160 104.1 0 column"), holder_for(allies));
    EXPECT_EQ(pratze_after("rivaud-guns 160 104 0 unlimbered"), holder_for(allies));
    EXPECT_EQ(pratze_after("line-45 160 104 0 column, kursk 160 92 180 column"), holder_for(allies));
    EXPECT_EQ(pratze_after("line-45 pratze, kursk 160 92 180 column"), holder_for(french));
    EXPECT_TRUE(Trial({.pieces = "line-45 pratze", .phase = Phase::end}).cited("table.victory.objectives"));
}

TEST(Objectives, AreKnownLostOnlyToThoseWhoSeeIt) {
    const auto allies_believe = [](const std::string& kursk) {
        const Trial trial({.pieces = "line-45 pratze, kursk " + kursk, .turn = 2, .phase = Phase::end, .mist = true});
        return Rules::knows(trial.scenario(), trial.position(), viewer_for(allies))
            .position.holder[trial.scenario().objectives.named("pratze")];
    };
    EXPECT_EQ(allies_believe("160 80 180 column"), holder_for(french));
    EXPECT_EQ(allies_believe("160 70 180 column"), holder_for(allies));
}

TEST(Victory, IsByALeadOfThreePointsOrDecisivelyFifteen) {
    const auto result = [](std::initializer_list<const char*> lost) {
        return result_of(ending_without(lost, Status::destroyed, 30).battle()).value_or(Result{});
    };
    // The Allies hold 13 points of objectives, and the French 10, with 5 more for the lower Goldbach.
    EXPECT_EQ(result({}).margin, 2);
    EXPECT_EQ(result({}).outcome, Outcome::draw);
    EXPECT_EQ(result({"kursk"}).winner, french);
    EXPECT_EQ(result({"italians"}).margin, 0);
    EXPECT_EQ(result({"semenovsky", "izmailovsky", "preobrazhensky", "empress", "chevaliers", "guard-huss"}).reason,
              "a lead in points");
    EXPECT_EQ(
        result({"semenovsky", "izmailovsky", "preobrazhensky", "empress", "chevaliers", "guard-huss", "kursk"}).reason,
        "a decisive lead in points");
    EXPECT_TRUE(test::owed_to("table.victory", result({"kursk"}).winner, result({}).winner));
}

TEST(Victory, CountsUpToFourExitsAndTheLowerGoldbach) {
    EXPECT_EQ(lead_of(ending_without({"kursk", "perm", "azov"}, Status::exited).battle()), -1);
    EXPECT_EQ(lead_of(ending_without({"kursk", "perm", "azov", "narva", "pskov"}, Status::exited).battle()), -2);
    EXPECT_EQ(lead_of(Trial({.pieces = "kursk telnitz", .phase = Phase::end}).battle()), -7);
}

}  // namespace
}  // namespace vedette::table::cases
