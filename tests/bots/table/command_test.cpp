// The chain of command: plans, set-ups, the order that an army keeps, and a player's generals.
#include <gtest/gtest.h>

#include <set>

#include "bots/table/army_plan.hpp"
#include "bots/table/drill.hpp"
#include "bots/table/generals.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/places.hpp"
#include "rules/table/watch.hpp"

namespace vedette::table::drills {
namespace {

constexpr double without_search = 1e-6;

void play_to_turn(BotGame<Rules>& game, int turn, const char* bot) {
    game.effort = without_search;
    while (game.to_act() && (game.position.turn.number < turn || game.position.turn.phase == Phase::deployment))
        game.take(game.choice_by(bot));
}

Point middle_of(const BotGame<Rules>& game, const char* division) {
    const Battle battle{game.scenario, game.position};
    return front_of(battle, under_orders(battle, game.scenario.divisions.named(division))).at;
}

/// The French generals act, and the Allies do nothing.
void let_the_generals_fight(Drill& game, int turns) {
    for (const int last = game.position.turn.number + turns; game.to_act() && game.position.turn.number < last;) {
        const bool plots = game.to_act() == french && std::holds_alternative<Plot>(game.position.pending.back());
        auto action = plots ? generals_action({game.scenario, game.position, french, game.offered}) : std::nullopt;
        if (action) action->by_general = true;
        game.take(action.value_or(game.offered[0]));
    }
}

void put_rivaud(Drill& game, Point at) {
    for (const char* name : {"line-8-1", "line-8-2", "line-45", "line-54"}) {
        game.put(name, at, 0, Formation::column);
        at.x += 5;
    }
}

TEST(TableCommand, TheComputerVariesItsSetUp) {
    std::set<std::pair<double, double>> set_ups;
    BotGame<Rules> game("austerlitz");
    for (int seed = 0; seed < 6; ++seed) {
        game.start(seed);
        play_to_turn(game, 1, "recruit");
        set_ups.emplace(middle_of(game, "suchet").x, middle_of(game, "fourth-russians").x);
    }
    EXPECT_GE(set_ups.size(), 4U);
}

TEST(TableCommand, ANamedPlanGivesTheMissionsUntilItsHour) {
    BotGame<Rules> game("austerlitz");
    game.scenario.armies[allies].plan = 0;
    game.start(1);
    const auto goal_of = [&](const char* division) {
        const script::Context context({game.scenario, game.position}, allies);
        return script::ArmyPlan(context, {}).missions()[game.scenario.divisions.named(division)].goal;
    };
    const Point telnitz = game.scenario.objectives[game.scenario.objectives.named("telnitz")].at;
    EXPECT_EQ(goal_of("lowis"), (Goal{true, telnitz, Task::attack}));
    EXPECT_EQ(goal_of("lifeguard-foot").task, Task::reserve);
    game.position.turn.number = 20;
    EXPECT_NE(goal_of("lifeguard-foot").task, Task::reserve);
}

TEST(TableCommand, ArmiesKeepTheirOrderAndTheirReserve) {
    BotGame<Rules> game("austerlitz");
    game.start(3);
    const Battle battle{game.scenario, game.position};
    int engaged = 0;
    int abreast = 0;
    int cut_off = 0;
    for (int turn = 5; turn <= 11; ++turn) {
        play_to_turn(game, turn, "veteran");
        for (const UnitId id : battle.position.on_table & game.scenario.of_arm[Arm::infantry]) {
            if (battle.within(battle.shape(id), 12, battle.all_foes(battle.side_of(id))).empty()) continue;
            EXPECT_NE(game.scenario.corps_of(id).name, "guard") << turn;
            if (!battle.formed(id) || battle.is(id, Formation::garrison)) continue;
            ++engaged;
            abreast += has_friend_abreast(battle, id) ? 1 : 0;
            cut_off += is_cut_off(battle, id) ? 1 : 0;
        }
    }
    ASSERT_GT(engaged, 80);
    EXPECT_GT(abreast, 0.6 * engaged);
    EXPECT_LT(cut_off, 0.25 * engaged);
}

TEST(TableCommand, AGeneralOrdersTwoLinesBeforeHeIsUnderFire) {
    Drill game("austerlitz", 1);
    put_rivaud(game, {52, 58});
    const UnitId enemy = game.put("kursk", {55, 20}, 180, Formation::line);
    game.put("perm", {65, 20}, 180, Formation::line);
    game.put("vyborg", {45, 20}, 180, Formation::line);
    game.begin(10, french);
    game.take(action_from(game.scenario, "delegate rivaud 60 14 attack").value());
    const Battle battle{game.scenario, game.position};
    const Order& order = battle.staff(french).orders[game.scenario.divisions.named("rivaud")];
    bool deployed = false;
    Units in_range;
    for (int turn = 0; turn < 8 && in_range.empty(); ++turn) {
        let_the_generals_fight(game, 1);
        deployed = order.layout == Layout::two_lines;
        if (turn == 0) {
            EXPECT_FALSE(deployed);
        }
        in_range = battle.within(battle.shape(enemy), 8, battle.friends(french));
    }
    ASSERT_FALSE(in_range.empty());
    EXPECT_TRUE(deployed);
    EXPECT_TRUE(in_range.any([&](UnitId id) { return has_friend_abreast(battle, id); }));
}

TEST(TableCommand, ADivisionThatIsToHoldFormsLineOutOfRange) {
    Drill game("austerlitz", 1);
    put_rivaud(game, {52, 58});
    game.put("kursk", {55, 20}, 180, Formation::line);
    game.put("perm", {65, 20}, 180, Formation::line);
    game.begin(10, french);
    game.take(action_from(game.scenario, "delegate rivaud 60 48 hold").value());
    let_the_generals_fight(game, 6);
    const Battle battle{game.scenario, game.position};
    const Units lines = battle.friends(french).where([&](UnitId id) { return battle.is(id, Formation::line); });
    EXPECT_GE(lines.size(), 2);
    EXPECT_TRUE(lines.all([&](UnitId id) { return has_friend_abreast(battle, id); }));
}

TEST(TableCommand, ARunStaysEndedWhenItsCausePasses) {
    Drill game("austerlitz", 1);
    put_rivaud(game, {52, 58});
    game.begin(10, french);
    const Battle battle{game.scenario, game.position};
    game.position.staffs[french].watch = begin_watch(battle, french);
    const Action stay = action_from(game.scenario, "general stay line-45").value();
    game.take(stay);
    ASSERT_TRUE(is_running(battle, french));
    game.position.mist_lifted = !game.position.mist_lifted;
    game.take(stay);
    game.position.mist_lifted = !game.position.mist_lifted;
    EXPECT_FALSE(is_running(battle, french));
    EXPECT_EQ(news_for(battle, french).value().alarm, Alarm::mist);
}

TEST(TableCommand, AFreshBattalionRelievesAWornGarrison) {
    Drill game("austerlitz", 1);
    const AreaId village = game.scenario.ground.areas.named("blasowitz");
    const UnitId worn = game.put("line-45", {60, 40}, 0, Formation::column);
    game.position.put(game.scenario, worn, garrison_of(game.scenario, village, 0));
    game.position.units[worn].figures = 18;
    const UnitId fresh = game.put("line-54", {83, 93}, 90, Formation::column);
    game.put("kursk", {91, 76}, 180, Formation::column);
    game.begin(10, french);
    game.take(action_from(game.scenario, "delegate rivaud 91 94 hold").value());
    let_the_generals_fight(game, 1);
    EXPECT_EQ(Battle(game.scenario, game.position).garrison_in(village, french), fresh);
}

TEST(TableCommand, EachArmyCanDelegateItsOwnGuard) {
    const BotGame<Rules> game("austerlitz");
    for (const CorpsId id : game.scenario.corps.ids()) {
        const Action recall{.verb = Verb::recall, .corps = id};
        EXPECT_EQ(action_from(game.scenario, game.text_of(recall)), recall) << game.text_of(recall);
    }
}

TEST(TableCommand, AStandInLeavesDelegatedTroopsToTheirGoal) {
    Drill game("austerlitz", 1);
    put_rivaud(game, {52, 58});
    game.put("kursk", {300, 20}, 180, Formation::line);
    game.begin(10, french);
    game.take(action_from(game.scenario, "delegate rivaud 60 20 hold").value());
    play_to_turn(game, 17, "recruit");
    EXPECT_LT(distance(middle_of(game, "rivaud"), {60, 20}), 10);
}

}  // namespace
}  // namespace vedette::table::drills
