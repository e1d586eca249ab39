// The input is a save. It is refused in plain words, or else it plays on.
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "fuzz/targets.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette::fuzz {
namespace {

/// While these are in use, a save whose scenario is unchanged does not open it again.
const std::vector<std::shared_ptr<const Scenario>>& open_battles() {
    static const auto scenarios = [] {
        std::vector<std::shared_ptr<const Scenario>> all;
        for (const std::string& id : battles()) all.push_back(shared_scenario(open_scenario(id)));
        return all;
    }();
    return scenarios;
}

void try_save(std::string_view text) {
    constexpr std::size_t short_history = 12;
    static_cast<void>(open_battles());
    std::unique_ptr<Game> game;
    try {
        game = parse_save(text);
    } catch (const BadFile& error) {
        return insist_plain(error.what());
    }
    try {
        if (game->records() <= short_history) verify_game(*game);
    } catch (const BadFile& error) {
        insist_plain(error.what());
    }
    exercise(*game, std::hash<std::string_view>()(text));
}

/// Loading does not replay the history, so most of it can go, and more of the mutations fall on the position.
std::string cut_short(const Game& game) {
    Json save = save_game(game);
    const std::size_t needed = save.contains("rolling") ? save["rolling"]["action"].get<std::size_t>()
                               : save["undo"].is_null()
                                   ? game.records()
                                   : game.records() + 1 - save["undo"]["actions"].get<std::size_t>();
    if (needed <= 1) return JsonText(save).text();
    Json& history = save["history"];
    history.erase(history.begin(), history.begin() + static_cast<std::ptrdiff_t>(needed - 1));
    if (save.contains("rolling")) save["rolling"]["action"] = 1;
    return JsonText(save).text();
}

std::vector<std::string> save_seeds() {
    constexpr int actions = 240;
    constexpr int spacing = 17;
    std::vector<std::string> seeds;
    Rng rng(1);
    for (const auto& scenario : open_battles()) {
        for (const bool real_dice : {false, true}) {
            const auto game = scenario->start(Key::from_seed(1), Players::people, {real_dice});
            for (int i = 0; i < actions && game->to_act(); ++i) {
                if (i == spacing / 2) seeds.push_back(save_text(*game));
                if (i % spacing == 0) seeds.push_back(cut_short(*game));
                game->act(*game->to_act(), likely_action(*game, rng));
            }
        }
    }
    return seeds;
}

}  // namespace

const Target save_target{"save", try_save, save_seeds};

}  // namespace vedette::fuzz
