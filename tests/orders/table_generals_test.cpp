// On the table: leaving divisions to their generals, and running until contact.
#include <gmock/gmock.h>

#include "game/save.hpp"
#include "support/reading.hpp"
#include "support/table_duel.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr Side blue_side = Side::first;
constexpr const char* battalion = R"(type = "infantry", figures = 24)";

/// Plays the Allies' defaults and the French standing orders, until the French player is asked something.
void until_asked(Game& game) {
    while (game.to_act()) {
        if (game.follow({})) continue;
        if (game.to_act() == blue_side) return;
        take_default(game);
    }
}

std::string step_of(const Game& game) {
    return parsed(game.board(Viewer::first)).at("step");
}

std::unique_ptr<Game> at_first_orders(int inches, std::uint64_t seed = 1) {
    auto game = table_duel(battalion, battalion, inches, "")->start(Key::from_seed(seed), Players::people);
    for (until_asked(*game); step_of(*game) != "charges"; until_asked(*game)) take_default(*game);
    return game;
}

Json blues_in(const Game& game) {
    const Json board = parsed(game.board(Viewer::first));
    for (const Json& division : board.at("divisions")) {
        if (division.at("id") == "blues") return division;
    }
    return {};
}

TEST(TableGenerals, GiveOrdersThatTheEnemyCannotSeeAndUndoTakesAwayWithTheGoal) {
    const auto game = at_first_orders(50);
    game->act(blue_side, "halt depot");
    const Json before = parsed(game->view(Viewer::first));
    const Json enemys = parsed(game->view(Viewer::second));
    game->act(blue_side, "delegate blues 100 70 hold");
    until_asked(*game);
    EXPECT_THAT(game->journal()[game->records()].action, StartsWith("general "));
    EXPECT_FALSE(blues_in(*game).at("order").is_null());
    EXPECT_EQ(parsed(game->view(Viewer::second)), enemys);
    EXPECT_EQ(game->decision(Viewer::first).undoable, 2);

    const auto loaded = load_game(parts_of(*game));
    EXPECT_EQ(parsed(loaded->view(Viewer::first)), parsed(game->view(Viewer::first)));
    loaded->undo(blue_side);
    EXPECT_EQ(parsed(loaded->view(Viewer::first)), before);
}

TEST(TableGenerals, AreOverruledForOneTurnAndRecalledForGood) {
    const auto game = at_first_orders(50);
    const auto to_next_orders = [&] {
        take_default(*game);
        for (until_asked(*game); step_of(*game) != "charges"; until_asked(*game)) take_default(*game);
    };
    game->act(blue_side, "delegate first 100 70 hold");
    until_asked(*game);
    const Json start = blues_in(*game).at("at");
    game->act(blue_side, "halt blues");
    until_asked(*game);
    EXPECT_EQ(blues_in(*game).at("goal").at("overruled"), true);
    to_next_orders();
    EXPECT_EQ(blues_in(*game).at("at"), start);
    EXPECT_FALSE(blues_in(*game).at("order").is_null());
    game->act(blue_side, "recall first");
    game->act(blue_side, "halt blues");
    to_next_orders();
    EXPECT_TRUE(blues_in(*game).at("order").is_null());
}

TEST(TableGenerals, LeaveTheirPlayerOnePressATurn) {
    const auto game = open_scenario("sokolnitz")->start(Key::from_seed(1), Players::people);
    until_asked(*game);
    const Json board = parsed(game->board(Viewer::first));
    const Json& place = board.at("objectives").at(0).at("at");
    for (const Json& division : board.at("divisions")) {
        game->act(blue_side, "delegate " + division.at("id").get<std::string>() + " " + place[0].dump() + " " +
                                 place[1].dump() + " attack");
    }
    take_default(*game);
    int presses = 0;
    while (const auto side = game->to_act()) {
        if (side != blue_side) {
            game->act(*side, game->suggest("recruit"));
        } else if (!game->follow({{"square", "ask"}, {"follow-up", "ask"}})) {
            EXPECT_EQ(step_of(*game), "charges");
            take_default(*game);
            ++presses;
        }
    }
    EXPECT_EQ(presses, game->turn());
    EXPECT_THAT(log_of(*game, Viewer::first).dump(), HasSubstr(R"("kind":"fire")"));
}

TEST(TableGenerals, ARunStopsWhenTheEnemyIsSeenOrAnOrderIsDone) {
    for (const auto& [order, news] : {std::pair{"order blues 60 54 0 columns advance", "Enemy near: Whites"},
                                      std::pair{"order blues 80 85 90 columns advance", "Arrived: Blues"}}) {
        auto game = at_first_orders(35);
        game->act(blue_side, order);
        game->act(blue_side, "run");
        game = load_game(parts_of(*game));
        EXPECT_TRUE(game->is_running(blue_side));
        until_asked(*game);
        EXPECT_GT(game->turn(), 2) << order;
        EXPECT_FALSE(game->is_running(blue_side));
        EXPECT_THAT(game->decision(Viewer::first).prompt, HasSubstr(news));
        EXPECT_THAT(game->decision(Viewer::second).prompt, testing::Not(HasSubstr("Stopped")));
        game->act(blue_side, step_of(*game) == "initiative" ? "first" : "general done");
        const Json state = parsed(game->state());
        EXPECT_THAT(state.dump(), HasSubstr(R"("news")"));
        EXPECT_EQ(parsed(load_game(parts_of(*game))->state()), state);
    }
}

}  // namespace
}  // namespace vedette::test
