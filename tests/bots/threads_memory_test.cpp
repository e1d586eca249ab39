// The rules and scripts keep earlier work for each thread, and must answer as if they had none.
#include <gtest/gtest.h>

#include <thread>

#include "game/catalogue.hpp"

namespace vedette {
namespace {

TEST(ThreadsMemory, ChangesNoOfferAndNoChoiceThoughGamesAreInterleaved) {
    std::vector<std::unique_ptr<Game>> games;
    for (const char* id :
         {"berezina", "berezina", "hex-skirmish", "friedland-3", "friedland-3", "shevardino", "sokolnitz", "sokolnitz"})
        games.push_back(open_scenario(id)->start(Key::from_seed(games.size()), Players::bots_only));
    const auto answers = [](const Game& game) { return std::pair(game.offered(), game.suggest("recruit").action); };
    Rng rng(1);
    for (int visit = 0; visit < 200; ++visit) {
        Game& game = *games[rng.below(games.size())];
        for (auto steps = rng.below(12); steps > 0 && game.to_act(); --steps) {
            decltype(answers(game)) afresh;
            std::jthread([&] { afresh = answers(game); }).join();
            ASSERT_EQ(answers(game), afresh) << game.info().id << ", after " << game.records();
            game.act(*game.to_act(), game.suggest(rng.below(5) == 0 ? "random" : "recruit"));
        }
    }
}

}  // namespace
}  // namespace vedette
