#include <gtest/gtest.h>

#include "rules/table/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::table::cases::orders_test {
namespace {

/// The default set-up at the start of that side's first phase.
Trial opening(const std::string& scenario, Side side) {
    return Trial({.turn = 1, .first = side, .mist = true, .scenario = scenario}).seed(1);
}

/// Plays on through so many whole turns, with nobody given anything new to do.
Trial& after_turns(Trial& trial, int turns) {
    const int last = trial.position().turn.number + turns;
    while (trial.position().turn.number < last) trial.act("end");
    return trial;
}

const Order& order_of(const Trial& trial, const std::string& division) {
    const DivisionId id = trial.scenario().divisions.named(division);
    return trial.battle().staff(trial.scenario().divisions[id].side).orders[id];
}

int count_in(const Trial& trial, const std::string& division, Formation formation) {
    const Battle battle = trial.battle();
    const Units units = battle.of_division(trial.scenario().divisions.named(division));
    return units.where([&](UnitId id) { return battle.is(id, formation); }).size();
}

TEST(Holding, TakesUpTheLayoutOnTheSpot) {
    Trial trial = opening("austerlitz", french);
    const std::string before = trial.where("oudinot-1");
    trial.act("order grenadiers 112 140 0 squares hold; done");
    EXPECT_EQ(count_in(trial, "grenadiers", Formation::square), 4);
    EXPECT_EQ(trial.where("oudinot-1"), before);
    EXPECT_EQ(order_of(trial, "grenadiers").report.progress, Progress::done);
}

TEST(Holding, TurnsToTheFacingAndKeepsItsGarrisons) {
    Trial trial = opening("sokolnitz", french).act("order legrand 100 100 30 line hold");
    EXPECT_EQ(count_in(after_turns(trial, 3), "legrand", Formation::garrison), 3);
    EXPECT_EQ(trial.state("line-18"), "line 36");
    EXPECT_EQ(trial.battle().pose(trial.unit("line-18")).facing, 30);
}

TEST(Places, AreFittedInAmongNeighbours) {
    Trial caffarelli = opening("austerlitz", french).act("order caffarelli 80 133 0 line advance");
    EXPECT_EQ(count_in(after_turns(caffarelli, 8), "caffarelli", Formation::line), 4);
    EXPECT_FALSE(order_of(caffarelli, "caffarelli").given);
    Trial lowis = opening("sokolnitz", allies).act("order lowis 241 101 180 line advance");
    EXPECT_EQ(count_in(after_turns(lowis, 6), "lowis", Formation::line), 4);
    EXPECT_FALSE(order_of(lowis, "lowis").given);
}

TEST(Places, AreNotGivenUpOnceTaken) {
    Trial trial = opening("sokolnitz", allies).act("order olsufiev 214 101 180 squares advance");
    for (int squares = 0; trial.position().turn.number < 7;) {
        const int now = count_in(after_turns(trial, 1), "olsufiev", Formation::square);
        EXPECT_GE(now, std::exchange(squares, now));
    }
    EXPECT_EQ(count_in(trial, "olsufiev", Formation::square), 4);
}

TEST(Places, IncludeTheVillageThatTheDivisionIsSentTo) {
    const Trial trial = opening("austerlitz", french).act("order legrand 248 129 0 columns advance");
    const AreaId sokolnitz = trial.scenario().ground.areas.named("sokolnitz");
    const auto is_held = [&](Trial sent) {
        return after_turns(sent, 4).battle().garrison_in(sokolnitz, french) != UnitId::none;
    };
    EXPECT_TRUE(is_held(trial));
    EXPECT_TRUE(test::owed_to("table.orders.places", is_held(trial),
                              is_held(trial.after("order legrand 248 136 0 columns advance"))));
}

TEST(Reports, TellOnlyTheOwnerWhatStopsADivisionAndOnlyOnce) {
    Trial trial({.pieces = "line-45 60 40 0 column, kursk 60 33 180 route", .turn = 1, .mist = true});
    trial.act("order rivaud 60 10 0 line advance; done");
    ASSERT_EQ(trial.events<Reported>().size(), 1U);
    EXPECT_EQ(trial.events<Reported>()[0].report, (Report{Progress::engaged, trial.unit("kursk")}));
    for (const auto& told : trial.told()) {
        if (std::holds_alternative<Reported>(told.event)) {
            EXPECT_FALSE(told.audience.includes(viewer_for(allies)));
        }
    }
    EXPECT_TRUE(trial.begin(2, Phase::charges).act("done").events<Reported>().empty());
    EXPECT_EQ(order_of(trial, "rivaud").report.progress, Progress::engaged);
}

TEST(Reports, NameEachCause) {
    const auto progress = [](const std::string& pieces, const std::string& division = "rivaud") {
        Trial trial({.pieces = pieces, .turn = 1, .mist = true});
        trial.act("order " + division + " 60 30 0 columns hurry; done");
        return order_of(trial.begin(2, Phase::charges).act("done"), division).report.progress;
    };
    EXPECT_EQ(progress("line-45 60 58 0 column"), Progress::under_way);
    EXPECT_EQ(progress("line-45 60 42 0 column"), Progress::done);
    EXPECT_EQ(progress("italians 60 40 0 column", "guard-foot"), Progress::held);
    EXPECT_EQ(progress("line-45 60 40 0 column unformed"), Progress::reforming);
    EXPECT_EQ(progress("line-45 60 34 0 column, kursk 60 32 180 line"), Progress::enemy_in_way);
    Trial halted({.pieces = "line-45 60 34 0 column halted, kursk 60 20 180 line"});
    EXPECT_EQ(order_of(halted.act("order rivaud 60 30 0 columns hurry; done"), "rivaud").report.progress,
              Progress::halted);
}

TEST(Halting, EndsTheOrderAndAnyTacticalMarch) {
    const Trial trial = Trial({.pieces = "walther-drag 60 48 90 route"}).act("march 150 48 walther-drag");
    const Trial halted = trial.after("order walther 60 20 0 columns advance; halt walther");
    EXPECT_FALSE(order_of(halted, "walther").given);
    EXPECT_EQ(halted.after("done").where("walther-drag"), "60 48 90");
    EXPECT_EQ(trial.after("halt walther; done").where("walther-drag"), "60 48 90");
    EXPECT_EQ(trial.after("order walther 70 48 90 march advance; done").where("walther-drag"), "70 48 90");
}

TEST(Halting, LeavesGunsFreeToComeIntoAction) {
    Trial trial({.pieces = "rivaud-guns 60 40 0 limbered, kursk 60 20 180 line"});
    EXPECT_EQ(trial.act("halt rivaud; done").state("rivaud-guns"), "unlimbered 12");
}

TEST(Generals, AreGivenOnlyOnesOwnTroopsAndAPlaceOnTheTable) {
    Trial trial = opening("austerlitz", french);
    EXPECT_EQ(trial.refusal("delegate lowis 100 100 hold"), "table.orders.generals");
    EXPECT_EQ(trial.refusal("delegate iv 100 900 hold"), "table.move.edge");
    EXPECT_EQ(trial.refusal("recall iv"), "table.orders.generals");
    EXPECT_EQ(trial.refusal("stop"), "table.orders.generals");
    trial.act("delegate iv 160 90 attack; recall legrand");
    const auto goal_of = [&](const char* name) {
        return trial.position().staffs[french].goals[trial.scenario().divisions.named(name)];
    };
    EXPECT_EQ(goal_of("vandamme"), (Goal{true, {160, 90}, Task::attack}));
    EXPECT_FALSE(goal_of("legrand").given);
    EXPECT_FALSE(goal_of("suchet").given);
}

TEST(Generals, LoseTheirPlotsToThePlayersOrderButHeKeepsHisOwn) {
    Trial trial = opening("austerlitz", french);
    trial.act("delegate rivaud 100 100 hold; general stay rivaud-guns; stay line-45; halt rivaud");
    const auto& plots = trial.position().staffs[french].plots;
    ASSERT_EQ(plots.size(), 1);
    EXPECT_EQ(to_text(trial.scenario(), plots[0]), "stay line-45");
}

}  // namespace
}  // namespace vedette::table::cases::orders_test
