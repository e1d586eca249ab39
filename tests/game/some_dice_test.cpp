// A handful of real dice of which only some are typed.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/journal.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette {
namespace {

TEST(SomeDice, AreKeptAndTheRestAreRolled) {
    const auto game = open_scenario("friedland-1")->start(Key::from_seed(4), Players::people, {true});
    const auto wanted = [&] {
        return parsed(game->view(Viewer::spectator)).value(Json::json_pointer("/roll/dice"), 0);
    };
    while (wanted() < 3) game->act(game->to_act().value(), game->suggest("recruit"));
    const int dice = wanted();
    const Side side = *game->to_act();

    EXPECT_THROW(game->act(side, "dice 6 2"), Refused);
    EXPECT_THROW(game->act(side, "dice 6 rest 2"), Refused);
    game->act(side, "Dice 6, 2 REST");
    const Record& record = game->journal()[game->records()];
    EXPECT_EQ(record.action, "dice 6 2 rest");
    ASSERT_EQ(std::ssize(record.dice), dice);
    EXPECT_EQ(record.dice[0], 6);
    EXPECT_EQ(record.dice[1], 2);
    EXPECT_NO_THROW(verify_game(*load_game(save_game(*game))));
}

}  // namespace
}  // namespace vedette
