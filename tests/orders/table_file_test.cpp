#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "game/catalogue.hpp"
#include "support/loading.hpp"
#include "support/reading.hpp"

namespace vedette::table_order_files {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// French lancers are due on turn 2 at x = 30, where an Allied battalion stands.
std::shared_ptr<const Scenario> relief(const std::string& corps, const std::string& more = "") {
    return test::open_text(R"(
extends = "table-base"
title = "Relief"
sides = ["french", "allied"]
clock.turns = 4
map = { width = 60, depth = 60 }
zones = { north = { x = [0, 60], y = [0, 20] }, south = { x = [0, 60], y = [40, 60] } }
[army.allied]
facing = 180
corps.screen.zones = "south"
divisions.screen = { corps = "screen", at = [30, 59], units.fusiliers = { type = "infantry", figures = 36 } }
[army.french]
facing = 0
corps.camp.zones = "north"
divisions.camp = { corps = "camp", at = [5, 5], units.sentries = { type = "infantry", figures = 24 } }
divisions.horse = { corps = "relief", at = [30, 60], units.lancers = { type = "light-cavalry", figures = 12 } }
corps.relief = { arrives = 2, )" +
                           corps + " }\n" + more);
}

std::unique_ptr<Game> on_turn_three(const Scenario& scenario) {
    auto game = scenario.start(Key::from_seed(1), Players::people);
    while (game->turn() < 3) game->act(game->to_act().value(), game->suggest("passive"));
    return game;
}

std::string log_text(const Game& game, Viewer viewer) {
    return log_of(game, viewer).dump();
}

TEST(TableEntry, ReinforcementsComeOnBesideAnEnemyWhoHasTheirPlace) {
    const auto game = on_turn_three(*relief("entry = [[0, 60], [60, 60]]"));
    EXPECT_THAT(log_text(*game, Viewer::first), HasSubstr("brings on Lancers at the nearest room"));
    EXPECT_THAT(log_text(*game, Viewer::second), Not(HasSubstr("nearest room")));
    EXPECT_THAT(parsed(game->view(Viewer::first)).at("board").at("units").dump(), Not(HasSubstr(R"("waiting":true)")));
}

TEST(TableEntry, OrElseTheirOwnerIsToldInTheLogAndThePanel) {
    const auto game = on_turn_three(*relief("entry = [[27, 60], [33, 60]]"));
    const auto told = HasSubstr("Horse finds no room to bring on Lancers");
    EXPECT_THAT(log_text(*game, Viewer::first), told);
    EXPECT_THAT(parsed(game->view(Viewer::first)).at("board").at("divisions").dump(), told);
    EXPECT_THAT(parsed(game->view(Viewer::second)).dump(), Not(told));
}

TEST(TableWarnings, NameWhatCanNeverComeIntoPlay) {
    const std::string entry = "entry = [[0, 60], [60, 60]]";
    EXPECT_THAT(texts_of(relief(entry + ", frozen-until = 4")->warnings()), ElementsAre(HasSubstr("can never move")));
    EXPECT_THAT(texts_of(relief(entry + ", freed-within = 9")->warnings()),
                ElementsAre(HasSubstr("has no frozen-until")));
    EXPECT_THAT(texts_of(relief(entry, "points-per-exit = 1")->warnings()), ElementsAre(HasSubstr("has no exits")));
    EXPECT_THAT(texts_of(relief(entry + ", frozen-until = 3")->warnings()), ElementsAre());
    for (const char* battle : {"austerlitz", "sokolnitz"})
        EXPECT_THAT(texts_of(open_scenario(battle)->warnings()), ElementsAre());
}

}  // namespace
}  // namespace vedette::table_order_files
