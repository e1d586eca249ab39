#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "support/reading.hpp"

namespace vedette {
namespace {

std::set<std::string> units_known(const Game& game, Side side) {
    const Json known = parsed(game.editable(viewer_for(side)));
    std::set<std::string> ids;
    for (const Json& unit : known.at("units")) ids.insert(unit.at("id").get<std::string>());
    return ids;
}

TEST(Undo, IsRefusedAfterASightingEvenWithoutARoll) {
    const auto game = open_scenario("sokolnitz")->start(Key::from_seed(1), Players::people);
    int sightings = 0;
    while (game->to_act() && game->turn() < 6) {
        const Side side = *game->to_act();
        const std::set<std::string> before = units_known(*game, side);
        game->act(side, game->suggest("recruit"));
        if (std::ranges::includes(before, units_known(*game, side))) continue;
        if (record_of(*game, game->records() - 1).at("dice").empty()) ++sightings;
        EXPECT_THROW(game->undo(side), Refused);
    }
    EXPECT_GT(sightings, 0);
}

}  // namespace
}  // namespace vedette
