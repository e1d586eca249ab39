// Each standing order of the area rules is set alone, and seeded games are played with it.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "game/catalogue.hpp"
#include "game/scenario.hpp"
#include "support/reading.hpp"

namespace vedette::test::areas {
namespace {

using Verbs = std::set<std::string>;

std::string verb_of(const std::string& action) {
    return action.substr(0, action.find(' '));
}

Verbs verbs_offered(const Game& game) {
    Verbs verbs;
    for (const std::string& action : game.offered()) verbs.insert(verb_of(action));
    return verbs;
}

/// Then `done` is asked for only so that the last move can be undone.
bool has_moved_out_of_contact(const Game& game) {
    const Json board = parsed(game.board(Viewer::umpire));
    const auto ended = game.clone();
    ended->act(*game.to_act(), "done");
    const auto is_of_the_force = [](const Json& piece) {
        return piece.value("in_force", false) && piece.contains("sp");
    };
    return board.at("step") == "movement" && std::ranges::any_of(board.at("pieces"), is_of_the_force) &&
           !verbs_offered(*ended).contains("assault");
}

/// The verb on offer that each routine is about, told from what a player sees.
std::map<std::string, std::string> matters_raised(const Game& game, bool own_go) {
    const Verbs verbs = verbs_offered(game);
    std::map<std::string, std::string> raised;
    const auto raise = [&](const char* routine, const char* verb) {
        if (verbs.contains(verb)) raised[routine] = verb;
    };
    raise("activation", "stall");
    raise("tidying", "recover");
    if (own_go) {
        raise("attack-losses", "lose");
        raise("attack-losses", "retreat");
        raise("advance", "advance");
        if (verbs == Verbs{"done"} && has_moved_out_of_contact(game)) raise("empty-phases", "done");
        return raised;
    }
    if (verbs.contains("stand")) raise("square", "square");
    raise("countercharge", "countercharge");
    raise("stand-or-retreat", "fall-back");
    raise("lend-leader", "lend");
    raise("losses", "lose");
    raise("retreat-path", "retreat");
    return raised;
}

/// By routine and order, how often each was put to the test.
using Trials = std::map<std::pair<std::string, std::string>, int>;

void try_order(const Game& game, const std::string& routine, const std::string& order, const std::string& verb,
               bool alone) {
    const auto copy = game.clone();
    const bool followed = copy->follow({{routine, order}});
    const std::string taken = followed ? verb_of(record_of(*copy, copy->records() - 1).at("action")) : "";
    const std::string what = routine + " " + order + " among " + testing::PrintToString(game.offered());
    // With another question open too, only an order to act can spare the player his answer.
    EXPECT_TRUE(followed || (!alone && order != "always")) << what;
    EXPECT_TRUE(order != "always" || taken == verb) << what;
    EXPECT_TRUE(order != "never" || taken != verb) << what;
}

void try_orders(const Game& game, bool own_go, Trials& trials) {
    const auto raised = matters_raised(game, own_go);
    for (const Routine& routine : game.scenario().routines()) {
        const std::string name(routine.name);
        if (!raised.contains(name)) continue;
        Verbs orders{"staff"};
        if (routine.orders != Routine::Orders::no_other) orders.insert("never");
        if (routine.orders == Routine::Orders::never_or_always) orders.insert("always");
        for (const std::string& order : orders) {
            try_order(game, name, order, raised.at(name), raised.size() == 1);
            ++trials[{name, order}];
        }
    }
    if (!raised.empty()) {
        EXPECT_FALSE(game.clone()->follow({}));
    }
}

TEST(AreaStandingOrders, EachIsObeyedWhenItIsTheOnlyOneSet) {
    Trials trials;
    std::size_t routines = 0;
    for (const auto& [id, games] : {std::pair{"friedland-1", 4}, {"friedland-2", 2}, {"friedland-3", 2}}) {
        const auto scenario = open_scenario(id);
        for (int seed = 1; seed <= games; ++seed) {
            const auto game = scenario->start(Key::from_seed(seed), Players::people);
            routines = game->scenario().routines().size();
            std::string active;
            for (std::size_t read = 0; game->to_act(); game->act(*game->to_act(), game->suggest("recruit"))) {
                for (const Json& entry : log_of(*game, Viewer::umpire, read)) {
                    if (entry.at("kind") == "activate") active = entry.at("side");
                    ++read;
                }
                try_orders(*game, game->info().sides[*game->to_act()] == active, trials);
            }
        }
    }
    std::set<std::string> tried;
    for (const auto& trial : trials) tried.insert(trial.first.first);
    EXPECT_EQ(tried.size(), routines);
}

}  // namespace
}  // namespace vedette::test::areas
