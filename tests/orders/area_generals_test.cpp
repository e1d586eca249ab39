// Whole games of the area rules in which a player delegates, or gives his orders by shortcuts.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/rng.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "game/scenario.hpp"
#include "support/reading.hpp"

namespace vedette::test::area_generals {
namespace {

constexpr Side french = Side::first;

/// At the first French decision.
std::unique_ptr<Game> begun(const char* scenario, int seed) {
    auto game = open_scenario(scenario)->start(Key::from_seed(seed), Players::people);
    while (game->to_act() != french) game->act(Side::second, game->suggest("recruit"));
    return game;
}

Json board_of(const Game& game) {
    return parsed(game.board(viewer_for(*game.to_act())));
}

bool tries(Game& game, const std::string& action) {
    try {
        game.act(*game.to_act(), action);
    } catch (const Refused&) {
        return false;
    }
    return true;
}

void delegate_all(Game& game) {
    const Json board = board_of(game);
    for (const Json& formation : board.at("formations"))
        tries(game, "delegate " + formation.at("id").get<std::string>() + " 100 attack");
}

TEST(AreaGenerals, FightTheBattleAndStopForThePlayerOnceATurn) {
    const auto game = begun("friedland-3", 1);
    delegate_all(*game);
    game->act(french, "done");
    int asked_on = 0;
    while (game->to_act()) {
        if (game->to_act() != french) {
            game->act(Side::second, game->suggest("recruit"));
        } else if (!game->follow({})) {
            ASSERT_LT(std::exchange(asked_on, game->turn()), game->turn()) << game->offered().at(0);
            game->act(french, "proceed");
        }
    }
    EXPECT_GE(asked_on, 5);
    EXPECT_GT(game->journal().actions_of(french), 100U);
}

TEST(AreaGenerals, GoalsAreSavedAndKeptFromTheEnemy) {
    const auto game = begun("friedland-3", 1);
    const Json enemy_sees = parsed(game->board(Viewer::second));
    const std::size_t logged = game->journal().entries(Viewer::second);
    game->act(french, "delegate VI-Corps 067 Hold");
    game->act(french, "overrule marchand");
    EXPECT_TRUE(parsed(game->board(Viewer::second)) == enemy_sees);
    EXPECT_EQ(game->journal().entries(Viewer::second), logged);
    EXPECT_TRUE(parsed(game->board(Viewer::spectator)).at("missions").empty());
    const Json missions = board_of(*parse_save(save_text(*game))).at("missions");
    ASSERT_EQ(missions.size(), 1U);
    EXPECT_EQ(missions[0].at("intention"), "Ney means to hold 067.");
    EXPECT_EQ(missions[0].at("overruled"), Json::array({"marchand"}));
    game->undo(french);
    game->undo(french);
    EXPECT_TRUE(board_of(*game).at("missions").empty());
}

TEST(AreaGenerals, LeaveAnOverruledUnitToThePlayer) {
    const auto game = begun("friedland-3", 1);
    delegate_all(*game);
    game->act(french, "overrule marchand");
    const auto his_place = [&] {
        const Json board = parsed(game->board(Viewer::umpire));
        for (const Json& piece : board.at("pieces")) {
            if (piece.at("id") == "marchand") return piece.at("area");
        }
        return Json();
    };
    const Json start = his_place();
    bool asked_to_move_him = false;
    while (game->turn() < 3) {
        if (game->to_act() == french && game->follow({})) continue;
        for (const std::string& action : game->offered()) asked_to_move_him |= action.starts_with("move marchand");
        if (!tries(*game, "proceed")) game->act(*game->to_act(), game->suggest("passive"));
    }
    EXPECT_TRUE(asked_to_move_him);
    EXPECT_EQ(his_place(), start);
}

/// Every area in which the formation's units stand in the first turns, with that order and an enemy who keeps still.
std::set<std::string> areas_trodden(const std::string& formation, const std::string& order) {
    const auto game = begun("friedland-3", 2);
    game->act(french, "delegate " + formation + " " + order);
    std::set<std::string> areas;
    for (int seen = 1; game->to_act() && game->turn() < 7;) {
        if (std::exchange(seen, game->turn()) != game->turn()) {
            const Json board = parsed(game->board(Viewer::umpire));
            for (const Json& piece : board.at("pieces")) {
                if (piece.at("formation") == formation && piece.value("area", Json()).is_string())
                    areas.insert(piece.at("area").get<std::string>());
            }
        }
        if (game->to_act() == french && (game->follow({}) || tries(*game, "activate " + formation))) continue;
        if (!tries(*game, "proceed")) game->act(*game->to_act(), game->suggest("passive"));
    }
    return areas;
}

TEST(AreaGenerals, KeepToTheWayThatTheyShow) {
    const auto areas = areas_trodden("i-corps", "100 attack");
    EXPECT_TRUE(areas.contains("067"));
    for (const char* over_the_stream : {"051", "055", "058", "059", "066", "073", "088"})
        EXPECT_FALSE(areas.contains(over_the_stream)) << over_the_stream;
}

TEST(AreaGenerals, AReserveOverflowsToTheRear) {
    const auto areas = areas_trodden("guard-corps", "048 reserve");
    EXPECT_TRUE(areas.contains("048"));
    for (const char* in_front : {"059", "060"}) EXPECT_FALSE(areas.contains(in_front)) << in_front;
}

TEST(AreaGenerals, ACorpsThatIsStillToComeKeepsItsOrders) {
    const auto game = begun("friedland-2", 1);
    delegate_all(*game);
    EXPECT_NE(board_of(*game).at("missions").dump().find("It is due at"), std::string::npos);
}

/// Any order that a page could send, sensible or not.
std::string wild_order(const Json& view, Rng& rng) {
    const Json& board = view.at("board");
    const auto one_of = [&](const Json& all) { return all.at(rng.below(all.size())); };
    const Json piece = one_of(board.at("pieces"));
    const bool by_division = rng.below(2) == 0 && !piece.at("division").is_null();
    const auto command = piece.at(by_division ? "division" : "formation").get<std::string>();
    const auto place = one_of(board.at("stacks")).at("area").get<std::string>();
    const auto task = one_of(Json::array({"attack", "hold", "reserve", "withdraw"})).get<std::string>();
    const auto id = piece.at("id").get<std::string>();
    const Json shortcuts = view.value("shortcuts", Json::array());
    if (!shortcuts.empty() && rng.below(3) == 0)
        return rng.below(2) == 0 ? one_of(shortcuts).at("action") : shortcuts.back().at("action");
    return one_of(Json::array({"delegate " + command + " " + place + " " + task, "recall " + command, "overrule " + id,
                               "release " + id, "march " + command + " " + place, "march " + command + " 100"}));
}

TEST(AreaGenerals, NoMixOfOrdersBreaksAGameOrItsReplay) {
    for (const char* scenario : {"friedland-1", "friedland-2", "friedland-3"}) {
        const auto game = begun(scenario, 2);
        Rng rng(2);
        while (game->to_act() && game->records() < 250) {
            if (game->follow({{"empty-phases", "staff"}})) continue;
            const Json view = parsed(game->view(viewer_for(*game->to_act())));
            bool taken = false;
            for (int tried = 0; tried < 3 && !taken; ++tried) taken = tries(*game, wild_order(view, rng));
            if (game->to_act() && (!taken || rng.below(2) == 0)) game->act(*game->to_act(), game->suggest("recruit"));
            ASSERT_EQ(game->fault(), std::nullopt) << scenario;
        }
        const auto again = open_scenario(scenario)->start(Key::from_seed(2), Players::people);
        for (std::size_t number = 1; number <= game->records(); ++number) again->repeat(game->journal()[number]);
        EXPECT_TRUE(parsed(again->board(Viewer::umpire)) ==
                    parsed(parse_save(save_text(*game))->board(Viewer::umpire)));
    }
}

}  // namespace
}  // namespace vedette::test::area_generals
