#include <gtest/gtest.h>

#include <cstdlib>
#include <map>
#include <string>

#include "core/rng.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/trial.hpp"

/// Uniform random play seldom fights. Here both sides look for trouble, in games that begin either as the scenario does
/// or with the stacks strewn along the river. VEDETTE_BRAWLS sets the number of games.
namespace vedette::area::cases {
namespace {

using Counts = std::map<std::string, int>;

int appetite_for_move(const Battle& battle, const Action& action, bool fording) {
    if (action.to == Area::none) return 0;
    if (battle.is_ford(action.to)) return 400;
    const Area from = battle.whereabouts(action.piece);
    const Side side = battle.side_of(action.piece);
    const auto distance = [&](Area area) {
        return fording ? battle.map().distance(area, battle.map().ford.area) : enemy_distance(battle, area, side);
    };
    const int gain = distance(from) - distance(action.to);
    return gain > 0 ? 20 * gain : 0;
}

int appetite(const Battle& battle, const Action& action, bool fording) {
    switch (action.verb) {
        case Verb::move:
        case Verb::move_stack:
        case Verb::move_division: return 1 + appetite_for_move(battle, action, fording);
        case Verb::charge:
        case Verb::assault:
        case Verb::search:
        case Verb::join:
        case Verb::pursue:
        case Verb::bombard_all:
        case Verb::stand: return 200;
        case Verb::done:
        case Verb::fall_back:
        case Verb::countercharge:
        case Verb::bombard:
        case Verb::lend:
        case Verb::attach:
        case Verb::send_battery:
        case Verb::advance:
        case Verb::advance_all:
        case Verb::leave_square: return 40;
        case Verb::extend:
        case Verb::square:
        case Verb::rush: return 12;
        default: return 2;
    }
}

Action choose(const Battle& battle, const Actions& offered, bool fording, Rng& rng) {
    Action chosen = offered[0];
    int total = 0;
    for (const Action& action : offered) {
        const int weight = appetite(battle, action, fording && battle.active() == russians);
        total += weight;
        if (static_cast<int>(rng.below(total)) < weight) chosen = action;
    }
    return chosen;
}

/// Each stack goes to a free area near the ford or the flèches, where flanks are open and retreats are hard.
void strew(const Scenario& scenario, Position& position, Rng& rng) {
    const Battle battle{scenario, position};
    const Area ford = scenario.map.ford.area;
    const Area middle = ford != Area::none ? ford : scenario.map.areas.named("094");
    for (const Area from : battle.areas_of(position.on_map)) {
        const Pieces stack = battle.pieces_in(from);
        if (stack.any([&](Piece id) { return battle.is(id, Trait::fixed); })) continue;
        std::vector<Area> free;
        for (const Area to : scenario.map.areas.ids()) {
            if (to != ford && scenario.map.distance(to, middle) <= 4 && battle.pieces_in(to).empty() &&
                battle.fits(to, position.load[from])) {
                free.push_back(to);
            }
        }
        if (free.empty()) continue;
        const Area to = free[rng.below(free.size())];
        for (const Piece id : stack) position.put(scenario, id, to);
        position.control[battle.side_of(stack.first())].add(to);
        position.control[enemy_of(battle.side_of(stack.first()))].remove(to);
    }
    for (const Piece id : battle.only(Kind::infantry, position.on_map))
        position.counters[id].facing = best_facing(battle, id);
}

void review(const Battle& battle, const Moved& move, Counts& counts) {
    if (move.how == Going::swim) ++counts["swim"];
    if (move.how == Going::retreat && move.path.size() > 2) ++counts["retreat through friends"];
    if (battle.is_ford(move.path.back())) ++counts["into the ford"];
    if (battle.is_ford(move.path[0])) ++counts["out of the ford"];
    if (move.how == Going::flee) {
        EXPECT_FALSE(battle.terrain(move.path[0]).stronghold);
    }
    for (std::size_t i = 1; i < move.path.size() && move.how != Going::placed; ++i) {
        const Areas ends{move.path[i - 1], move.path[i]};
        EXPECT_TRUE(ends.size() < 2 || battle.map().link(move.path[i - 1], move.path[i]) != nullptr);
    }
}

void review(const Attacked& roll, Counts& counts) {
    if (roll.kind == Fight::pursuit) ++counts["pursuit"];
    if (roll.kind == Fight::countercharge) ++counts["countercharge"];
    EXPECT_FALSE(roll.dice.empty());
    EXPECT_GE(roll.pool.hits_on(), roll.kind == Fight::bombardment ? 4 : 3);
}

void review(const Battle& battle, const Event& event, Counts& counts) {
    if (const auto* move = std::get_if<Moved>(&event)) review(battle, *move, counts);
    if (const auto* roll = std::get_if<Attacked>(&event)) review(*roll, counts);
    if (const auto* test = std::get_if<Tested>(&event)) {
        if (test->test == area::Test::cascade && !test->passed) ++counts["cascade"];
        if (test->test == area::Test::rally && test->passed) ++counts["rally"];
    }
    if (const auto* noted = std::get_if<Noted>(&event)) {
        if (noted->note == Note::committed) ++counts["commitment"];
        if (noted->note == Note::approached) ++counts["reserve approached"];
        if (noted->note == Note::called_back) ++counts["battery called back"];
        if (noted->note == Note::routs) ++counts["rout"];
        if (noted->note == Note::closed && battle.position.turn.phase != Phase::assignments) ++counts["line closed"];
    }
}

std::shared_ptr<const Loaded> with_random_options(const std::string& id, Rng& rng) {
    Options options;
    for (const OptionInfo& option : load(id)->info.options)
        options[option.name] = option.values[rng.below(option.values.size())];
    return load(id, options);
}

void brawl(const std::vector<std::string>& ids, int seed, Counts& counts) {
    constexpr int most_actions = 100'000;
    constexpr int games_with_the_same_options = 16;
    const int batch = seed / games_with_the_same_options;
    Rng for_options(batch);
    const auto loaded = with_random_options(ids[batch % ids.size()], for_options);
    const Scenario& scenario = loaded->scenario;
    Rng rng(seed);
    Chance chance(Key::from_seed(seed));
    Actions offered;
    Position position = Rules::start(scenario, chance, nullptr, offered);
    if (seed % 4 != 0) strew(scenario, position, rng);
    Rules::offer(scenario, position, offered);
    const Battle battle{scenario, position};
    for (int actions = 0; !battle.over(); ++actions) {
        ASSERT_LT(actions, most_actions);
        const Action action = choose(battle, offered, seed % 4 == 3 && scenario.map.ford.area != Area::none, rng);
        Events<Event> events;
        Rules::apply(scenario, position, action, chance, &events, offered);
        const auto fault = Rules::fault(scenario, position);
        ASSERT_FALSE(fault) << fault.value_or("") << ", after " << to_text(scenario, action);
        ASSERT_FALSE(position.force.pieces.meets(position.turn.activated & scenario.combat_units))
            << "a unit acts twice";
        for (const auto& told : events) review(battle, told.event, counts);
        ++counts["action"];
    }
}

void expect_in_brawls(const std::vector<std::string>& ids, int usual_games,
                      const std::vector<std::string>& happenings) {
    const char* asked = std::getenv("VEDETTE_BRAWLS");
    const int games = asked != nullptr ? std::stoi(asked) : usual_games;
    Counts counts;
    for (int seed = 0; seed < games; ++seed) {
        SCOPED_TRACE("game " + std::to_string(seed));
        EXPECT_NO_THROW(brawl(ids, seed, counts));
    }
    for (const std::string& what : happenings) EXPECT_GT(counts[what], 0) << what;
    for (const auto& [what, count] : counts) testing::Test::RecordProperty(what, count);
}

TEST(Brawls, KeepEveryInvariantAndReachTheRareRules) {
    expect_in_brawls({"friedland-5", "friedland-4", "friedland-3", "friedland-2", "friedland-1"}, 160,
                     {"rout", "cascade", "rally", "swim", "retreat through friends", "pursuit", "countercharge",
                      "line closed", "into the ford", "out of the ford"});
}

TEST(Brawls, AtBorodinoToo) {
    expect_in_brawls({"borodino", "borodino-fleches", "shevardino"}, 48,
                     {"rout", "commitment", "reserve approached", "battery called back"});
}

}  // namespace
}  // namespace vedette::area::cases
