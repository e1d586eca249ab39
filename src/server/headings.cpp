#include "server/headings.hpp"

#include <nlohmann/json.hpp>

#include "game/terms.hpp"

namespace vedette::server {

Json game_heading(const Game& game) {
    const ScenarioInfo& info = game.info();
    const Terms& terms = game.terms();
    Json heading = status_json(game);
    heading["scenario"] = {{"id", info.id},
                           {"title", info.title},
                           {"subtitle", info.subtitle},
                           {"description", info.description},
                           {"credits", info.credits},
                           {"ruleset", info.ruleset},
                           {"sides", info.sides.values}};
    heading["options"] = game.options();
    heading["dice"] = {{"hash", key_hash(terms.key)},
                       {"key", game.result() ? Json(key_text(terms.key)) : Json()},
                       {"played_on", !terms.earlier.empty()},
                       {"real", terms.real_dice.used}};
    return heading;
}

}  // namespace vedette::server
