#include "game/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "game/catalogue.hpp"
#include "game/terms.hpp"

namespace vedette {
namespace {

constexpr std::size_t max_save_bytes = std::size_t{128} << 20U;
constexpr std::size_t max_save_depth = 32;
/// A game's history has a value for about every ten bytes. Denser text would only cost memory.
constexpr std::size_t free_save_values = 1'000'000;
constexpr std::size_t bytes_per_save_value = 6;

/// Copying or printing JSON recurses, and a parsed value takes up to a hundred bytes, so this comes before parsing.
void check_bulk(std::string_view text) {
    const std::size_t most_values = std::max(free_save_values, text.size() / bytes_per_save_value);
    const JsonBulk bulk = bulk_of(text, {max_save_depth, most_values});
    if (bulk.depth > max_save_depth)
        throw BadFile(fmt::format("this saved game is damaged: it nests deeper than {}", max_save_depth));
    if (bulk.values > most_values)
        throw BadFile(
            fmt::format("this saved game is damaged: it is over the limit of {} values for its size", most_values));
}

}  // namespace

Json assemble_save(Json setup, const Json& state, Json history) {
    setup.update(state);
    setup["history"] = std::move(history);
    return setup;
}

Json save_game(const Game& game) {
    Json history = Json::array();
    for (std::size_t i = 0; i < game.records(); ++i) history.push_back(game.record(i));
    return assemble_save(game.setup(), game.state(), std::move(history));
}

std::unique_ptr<Game> load_game(const Json& save) {
    if (!save.contains("format") || save.at("format") != save_format)
        throw BadFile("this is not a game saved by Vedette");
    if (save.contains("version") && save.at("version").is_number() && save.at("version") > save_version) {
        throw BadFile("this game was saved by a newer version of Vedette; update Vedette to open it");
    }
    try {
        const Json version = save.value("version", Json());
        if (version != 1 && version != 2 && version != 3) throw BadFile("it has no version that was ever released");
        const auto scenario = saved_scenario(save);
        auto game = scenario->resume(save);
        if (version == save_version) return game;
        Json upgraded = save;
        recover_positions(*game, upgraded);
        return scenario->resume(upgraded);
    } catch (const std::exception& error) {
        throw BadFile(fmt::format("this saved game is damaged: {}", error.what()));
    }
}

std::unique_ptr<Game> played_on(const Game& game, const std::optional<Key>& key, const PerSide<std::string>& bots) {
    Json save = save_game(game);
    std::vector<Terms::EarlierKey> earlier = game.terms().earlier;
    std::erase_if(earlier, [&](const Terms::EarlierKey& each) { return each.until > game.records(); });
    if (key) {
        earlier.push_back({game.terms().key_for(game.records()), game.records()});
        save["key"] = key_text(*key);
        save["earlier_keys"] = earlier_keys_json(earlier);
        save["undo"] = nullptr;
    }
    if (!game.result()) save["bots_only"] = !bots[Side::first].empty() && !bots[Side::second].empty();
    if (game.terms().real_dice.used) save["real_dice"] = real_dice_json(game.info(), RealDice::among(true, bots));
    return game.scenario().resume(save);
}

std::string save_text(const Game& game, const Seating& seating) {
    Json save = save_game(game);
    for (const Side side : both_sides) {
        if (!seating.bots[side].empty()) save["bots"][game.info().sides[side]] = seating.bots[side];
        if (!seating.players[side].empty()) save["players"][game.info().sides[side]] = seating.players[side];
    }
    return json_line(save) + "\n";
}

std::unique_ptr<Game> parse_save(std::string_view text) {
    check_bulk(text);
    const Json save = Json::parse(text, nullptr, false);
    if (save.is_discarded()) throw BadFile("this is not a saved game, or it is damaged: it is not whole JSON in UTF-8");
    return load_game(save);
}

void write_save(const std::filesystem::path& path, const Game& game, const Seating& seating) {
    replace_file(path, save_text(game, seating));
}

std::unique_ptr<Game> read_save(const std::filesystem::path& path) {
    const std::string text = read_file(path, max_save_bytes);
    try {
        return parse_save(text);
    } catch (const BadFile& error) {
        throw BadFile(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace vedette
