#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "bots/area/drill.hpp"
#include "bots/area/script.hpp"
#include "formats/area.hpp"
#include "support/loading.hpp"

namespace vedette::area::drills {
namespace {

Formation formation_in(const Scenario& scenario, std::string_view name) {
    return scenario.formations.named(name);
}

recruit::Plan plan_of(const Scenario& scenario, Position position, Side side, int scheme) {
    const recruit::MapCache cache(scenario);
    Memory memory{};
    const Memo memo = recruit::adopting({scheme});
    memory[memo.slot] = memo.value;
    return recruit::Context(scenario, cache, position, side, memory).plan;
}

TEST(AreaPlan, EachWingHasItsOwnMainEffortAndTheGuardWaitsUntilItsTime) {
    BotGame<Rules> game("friedland-3");
    game.start(1);
    const Scenario& scenario = game.scenario;
    const Formation guard = formation_in(scenario, "guard-corps");
    int scheme = 0;
    for (const char* corps : {"i-corps", "viii-corps", "vi-corps"}) {
        const recruit::Plan plan = plan_of(scenario, game.position, french, scheme++);
        EXPECT_EQ(plan.main_effort, Formations{formation_in(scenario, corps)}) << corps;
        EXPECT_EQ(plan.missions[formation_in(scenario, corps)],
                  (Mission{scenario.map.areas.named("100"), Task::attack}));
        EXPECT_EQ(plan.missions[guard].task, Task::reserve);
        EXPECT_TRUE(game.position.occupied[russian].has(plan.blow));
    }
    EXPECT_EQ(plan_of(scenario, game.position, russian, 0).task, Task::hold);
    game.position.turn.number = 6;
    EXPECT_EQ(plan_of(scenario, game.position, french, 0).missions[guard].task, Task::attack);
}

TEST(AreaPlan, VariesFromGameToGame) {
    BotGame<Rules> game("friedland-3");
    std::set<int> schemes;
    for (int seed = 0; seed < 12; ++seed) {
        game.start(seed);
        Memory memory{};
        game.named("recruit").choose({game.scenario, game.position, russian, game.offered, 1, {}, &memory}, game.rng);
        schemes.insert(memory[recruit::adopting({}).slot]);
    }
    EXPECT_GE(schemes.size(), 5U);
}

TEST(AreaPlan, IsPlayedLegallyWhateverTheMemoryHolds) {
    BotGame<Rules> game("friedland-3");
    for (game.start(1); game.position.turn.number < 3;) {
        Memory memory{};
        const Situation<Rules> situation(game.scenario, game.position, *game.to_act(), game.offered, 1, {}, &memory);
        game.named("recruit").choose(situation, game.rng);
        // The first few say that the plan is up to date.
        for (std::size_t slot = 4; slot < memory.size(); ++slot) memory[slot] = game.rng.below(slot % 2 == 0 ? 256 : 2);
        const Action action = game.named("recruit").choose(situation, game.rng);
        ASSERT_TRUE(game.offered.contains(action));
        game.take(action);
    }
}

TEST(AreaPlan, ANamedPlanIsFollowed) {
    BotGame<Rules> game("friedland-3");
    game.scenario =
        test::load(Format::read_scenario, test::Source{"friedland-3", {{"french-plan", "napoleon"}}})->scenario;
    const Battle battle{game.scenario, game.position};
    const auto distance = [&](const char* unit, const char* area) {
        return game.scenario.map.distance(battle.area_of(game.scenario.pieces.named(unit)),
                                          game.scenario.map.areas.named(area));
    };
    int from_heinrichsdorf = 0;
    for (int seed = 0; seed < 4; ++seed) {
        for (game.start(seed); game.position.turn.number < 3;) game.take(game.choice_by("recruit"));
        from_heinrichsdorf += distance("dupas", "051");
        EXPECT_GE(distance("old-guard", "100"), 4);
    }
    EXPECT_LE(from_heinrichsdorf, 4);
    const recruit::Plan plan = plan_of(game.scenario, game.position, french, 0);
    EXPECT_EQ(plan.missions[formation_in(game.scenario, "guard-corps")],
              (Mission{game.scenario.map.areas.named("060"), Task::reserve}));
}

TEST(AreaPlan, BatteriesAreSeldomLeftBesideTheEnemyWithNoEscort) {
    BotGame<Rules> game("friedland-3");
    const Battle battle{game.scenario, game.position};
    PerSide<int> near;
    PerSide<int> alone;
    for (int seed = 0; seed < 10; ++seed) {
        game.start(seed);
        game.play({{"recruit", "recruit"}}, [&, turn = 1](Side, const Action&) mutable {
            if (std::exchange(turn, game.position.turn.number) == game.position.turn.number) return;
            for (const Piece gun : battle.only(Kind::artillery, game.position.on_map)) {
                const Side side = battle.side_of(gun);
                if (!battle.ground(battle.area_of(gun)).neighbours.meets(battle.enemy_areas(side))) continue;
                ++near[side];
                alone[side] += battle.troops(battle.units_in(battle.area_of(gun))).empty() ? 1 : 0;
            }
        });
    }
    for (const Side side : both_sides) EXPECT_LT(alone[side] * 6, near[side]);
}

TEST(AreaPlan, AWornGarrisonIsRelieved) {
    Drill drill("friedland-2");
    drill.wear_down("ruffin");
    drill.put("048", {"ruffin"});
    drill.put("019", {"verdier"});
    drill.put("067", {"osterman", "lvov"});
    drill.put("073", {"titov", "essen"});
    drill.put("051", {"dupas"});
    drill.activate("reserve-corps");
    drill.play_until();
    EXPECT_EQ(drill.where("verdier"), "048");
    EXPECT_NE(drill.where("ruffin"), "048");
}

/// Marchand, beside a weak enemy and with an empty prize in reach, is given that mission.
Drill marchand_told(Task task, const char* place, std::vector<std::string>& actions) {
    Drill drill("friedland-3");
    drill.wear_down("lvov");
    drill.put("067", {"marchand", "vi-foot"});
    drill.put("066", {"lvov"});
    drill.put("088", {"essen"});
    drill.position.delegation.formations[formation_in(drill.scenario, "vi-corps")] = {drill.area(place), task};
    drill.activate("vi-corps");
    actions = drill.play_until();
    return drill;
}

TEST(AreaGenerals, APlayersMissionOverridesThePlan) {
    const auto an_assault = testing::Contains(testing::StartsWith("assault"));
    std::vector<std::string> actions;
    marchand_told(Task::attack, "066", actions);
    EXPECT_THAT(actions, an_assault);
    EXPECT_EQ(marchand_told(Task::hold, "067", actions).where("marchand"), "067");
    EXPECT_EQ(marchand_told(Task::attack, "068", actions).where("marchand"), "068");
    for (const Task task : {Task::reserve, Task::withdraw}) {
        const Drill drill = marchand_told(task, "043", actions);
        EXPECT_EQ(drill.where("marchand"), "043");
        EXPECT_EQ(drill.where("vi-foot"), "043");
        EXPECT_THAT(actions, testing::Not(an_assault));
    }
}

/// The Guard holds the town, and the other infantry keeps east of the river. Horse and guns fight as they like.
TEST(AreaBattles, ARussianWhoRefusesBattleLoses) {
    for (const char* id : {"friedland-3", "friedland-5"}) {
        BotGame<Rules> game(id);
        const Scenario& scenario = game.scenario;
        int wins = 0;
        for (int seed = 0; seed < 20; ++seed) {
            game.start(seed);
            auto& missions = game.position.delegation.divisions;
            for (const Piece unit : scenario.pieces_of[russian] & scenario.of_kind[Kind::infantry])
                missions[scenario.pieces[unit].division] = {scenario.map.areas.named("121"), Task::withdraw};
            missions[scenario.divisions.named("1st-division")] = {scenario.map.areas.named("100"), Task::hold};
            game.play({{"recruit", "recruit"}});
            wins += Rules::result(scenario, game.position).value().winner == russian ? 1 : 0;
        }
        EXPECT_LE(wins, 2) << id;
    }
}

}  // namespace
}  // namespace vedette::area::drills
