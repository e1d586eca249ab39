#include "service/summary.hpp"

#include "game/catalogue.hpp"

namespace vedette::service {

JsonObject game_summary(const Game& game) {
    const Terms& terms = game.terms();
    return status_json(game).add({{"scenario", info_json(game.info())},
                                  {"options", game.scenario().options()},
                                  {"dice",
                                   {{"hash", key_hash(terms.key)},
                                    {"key", null_unless(game.result().has_value(), key_text(terms.key))},
                                    {"played_on", !terms.earlier.empty()},
                                    {"real", terms.real_dice.used}}}});
}

}  // namespace vedette::service
