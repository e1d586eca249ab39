#include <gtest/gtest.h>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"

namespace vedette {
namespace {

/// Too little for a search, but the script remembers its orders all the same.
constexpr double no_effort = 1e-6;

std::unique_ptr<Game> sokolnitz(Players players) {
    return open_scenario("sokolnitz")->start(Key::from_seed(1), players);
}

/// Plays up to the veteran's first move that changes its memory, and gives that move unmade.
Move next_to_remember(Game& game) {
    for (;;) {
        Move move = game.suggest("veteran", no_effort);
        if (move.memory) return move;
        game.act(game.to_act().value(), move);
    }
}

TEST(BotMemory, OutlastsCopiesAndReloadsAndChangesPlay) {
    auto game = sokolnitz(Players::bots_only);
    const auto forgetful = game->clone();
    while (const auto side = game->to_act()) {
        game->act(*side, game->clone()->suggest("veteran", no_effort));
        if (game->records() % 100 == 0) game = parse_save(save_text(*game));
    }
    const PlayedOut unbroken = game->scenario().play_out(1, {{"veteran", "veteran"}}, Checks::off, no_effort);
    EXPECT_EQ(game->records(), unbroken.actions);
    EXPECT_EQ(game->result().value().margin, unbroken.result.margin);

    while (const auto side = forgetful->to_act())
        forgetful->act(*side, forgetful->suggest("veteran", no_effort).action);
    EXPECT_NE(forgetful->records(), unbroken.actions);
}

TEST(BotMemory, GoesBackWithUndoAndTakeBack) {
    const auto game = sokolnitz(Players::people);
    const Move move = next_to_remember(*game);
    const Side side = game->to_act().value();
    const Memory before = game->journal().memory(side);
    for (const auto go_back : {&Game::undo, &Game::take_back}) {
        game->act(side, move);
        EXPECT_EQ(game->journal().memory(side), *move.memory);
        EXPECT_EQ(game->after(game->records() - 1)->journal().memory(side), before);
        (*game.*go_back)(side);
        EXPECT_EQ(game->journal().memory(side), before);
    }
}

TEST(BotMemory, ShowsInNoViewNorHintNorTheEnemysMemory) {
    const auto game = sokolnitz(Players::people);
    const Move move = next_to_remember(*game);
    const Side side = game->to_act().value();
    const auto without = game->clone();
    game->act(side, move);
    without->act(side, move.action);
    for (const Viewer viewer : all_viewers) EXPECT_EQ(game->view(viewer).text(), without->view(viewer).text());
    EXPECT_EQ(game->hint(side, no_effort).action, without->hint(side, no_effort).action);
    EXPECT_EQ(game->journal().memory(enemy_of(side)), Memory{});
}

TEST(BotMemory, MayHoldAnyBytesButADamagedOneIsRefused) {
    const auto game = sokolnitz(Players::people);
    const Move move = next_to_remember(*game);
    const Side side = game->to_act().value();
    game->act(side, move);
    const std::string save = save_text(*game);
    const auto with_memory = [&](const std::string& numbers) {
        const std::size_t list = save.find('[', save.find(R"("memory")"));
        return parse_save(save.substr(0, list + 1) + numbers + save.substr(save.find(']', list)));
    };
    const auto odd = with_memory("255,255,255,255,255,255");
    EXPECT_EQ(odd->journal().memory(side)[5], 255);
    EXPECT_NO_THROW(odd->act(side, odd->suggest("veteran", no_effort)));
    std::string too_long = "0";
    for (std::size_t slot = 0; slot < Memory().size(); ++slot) too_long += ",1";
    for (const char* numbers : {"256", "-1", "null", too_long.c_str()}) EXPECT_THROW(with_memory(numbers), BadFile);
}

}  // namespace
}  // namespace vedette
