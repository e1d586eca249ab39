// The first line picks a position by its number. Each other is what a player types: an action, `dice …`, `edit …`,
// `undo`, `take-back` or `resign`. A number takes that one of the actions on offer.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "fuzz/targets.hpp"
#include "game/catalogue.hpp"
#include "game/journal.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette::fuzz {
namespace {

const std::vector<std::unique_ptr<Game>>& positions() {
    constexpr int actions = 240;
    constexpr int spacing = 15;
    static const auto games = [] {
        std::vector<std::unique_ptr<Game>> all;
        Rng rng(1);
        for (const std::string& id : battles()) {
            const auto scenario = shared_scenario(open_scenario(id));
            for (const bool real_dice : {false, true}) {
                const auto game = scenario->start(Key::from_seed(1), Players::people, {real_dice});
                for (int i = 0; i < actions && game->to_act(); ++i) {
                    if (i % spacing == 0) all.push_back(game->clone());
                    game->act(*game->to_act(), likely_action(*game, rng));
                }
            }
        }
        return all;
    }();
    return games;
}

void type_in(Game& game, const std::string& line) {
    const Side side = game.to_act().value_or(Side::first);
    if (line == "undo") return game.undo(side);
    if (line == resign_action) return game.resign(side);
    if (line == take_back_action) return game.take_back(side);
    if (line.starts_with(edit_prefix)) {
        static_cast<void>(game.describe_edit(Viewer::umpire, line.substr(edit_prefix.size())));
        return game.edit(side, line.substr(edit_prefix.size()));
    }
    static_cast<void>(game.preview(side, line));
    game.act(side, line);
}

/// False if it is refused.
bool accepts(Game& game, const std::string& line) {
    if (const auto number = number_from(line); number && game.to_act()) {
        const std::vector<std::string> offered = game.offered();
        insist(!offered.empty(), "an unfinished game offers an action");
        game.act(*game.to_act(), offered[*number % offered.size()]);
        return true;
    }
    const std::size_t records = game.records();
    try {
        type_in(game, line);
        return true;
    } catch (const Refused&) {
        insist(game.records() == records, "a refusal changes nothing");
        return false;
    }
}

void try_actions(std::string_view text) {
    const std::vector<std::string> lines = lines_of(text);
    if (lines.empty()) return;
    const auto game = positions()[number_from(lines[0]).value_or(0) % positions().size()]->clone();
    for (const std::string& line : std::span(lines).subspan(1)) {
        if (accepts(*game, line)) insist(!game->fault(), game->fault().value_or(""));
    }
    // These cost far more than the actions, so only some inputs pay for them.
    const std::size_t lot = std::hash<std::string_view>()(text) % 32;
    if (lot < all_viewers.size()) static_cast<void>(game->view(all_viewers.at(lot)));
    if (lot == 0) {
        insist(parse_save(save_text(*game))->state().text() == game->state().text(), "a save gives the same game");
        verify_game(*game);
    }
}

/// With real dice, the faces in place of a bare `dice`.
std::string typed_action(const Game& game, Rng& rng) {
    std::string action = likely_action(game, rng);
    if (action != "dice") return action;
    const Json roll = parsed(game.view(Viewer::umpire)).at("roll");
    const Json& names = roll.at("names");
    for (int die = 0; die < roll.at("dice"); ++die) {
        action += " " + (names.empty() ? std::to_string(1 + rng.below(roll.at("faces")))
                                       : names.at(rng.below(names.size())).get<std::string>());
    }
    return action;
}

std::vector<std::string> action_seeds() {
    constexpr int length = 12;
    std::vector<std::string> seeds;
    Rng rng(2);
    for (const auto& position : positions()) {
        const auto game = position->clone();
        std::string text = fmt::format("{}\n", seeds.size());
        for (int i = 0; i < length && game->to_act(); ++i) {
            const auto kind = rng.below(40);
            const std::string line = kind == 0    ? take_back_action
                                     : kind <= 2  ? "undo"
                                     : kind <= 8  ? std::string(edit_prefix) + likely_edit(*game, rng)
                                     : kind <= 14 ? std::to_string(rng.below(50))
                                                  : typed_action(*game, rng);
            accepts(*game, line);
            text += line + "\n";
        }
        seeds.push_back(text + (rng.below(8) == 0 ? resign_action : ""));
    }
    return seeds;
}

}  // namespace

const Target action_target{"action", try_actions, action_seeds};

}  // namespace vedette::fuzz
