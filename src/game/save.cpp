#include "game/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "game/catalogue.hpp"

namespace vedette {
namespace {

constexpr const char* save_format = "vedette-save";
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
        throw BadFile(
            fmt::format("this is not a saved game, or it is damaged: it nests deeper than {}", max_save_depth));
    if (bulk.values > most_values)
        throw BadFile(
            fmt::format("this saved game is damaged: it is over the limit of {} values for its size", most_values));
}

JsonObject setup_json(const Game& game) {
    JsonObject setup{{"format", save_format},
                     {"version", save_version},
                     {"scenario_id", game.info().id},
                     {"options", game.scenario().options()}};
    setup.add(terms_json(game.info(), game.terms()));
    setup.add("scenario", game.scenario().tree()).add("opening", record_json(game.info(), game.journal()[0]));
    return setup;
}

}  // namespace

SaveParts parts_of(const Game& game) {
    SaveParts parts{setup_json(game).text(), game.state().text()};
    for (std::size_t number = 1; number <= game.records(); ++number)
        parts.history.push_back(record_json(game.info(), game.journal()[number]).text());
    return parts;
}

std::unique_ptr<Game> load_game(const SaveParts& parts) {
    Json save = Json::parse(parts.setup);
    save.update(Json::parse(parts.state));
    Json& history = save["history"] = Json::array();
    for (const std::string& record : parts.history) history.push_back(Json::parse(record));
    return load_game(save);
}

std::unique_ptr<Game> load_game(const Json& save) {
    if (!save.contains("format") || save.at("format") != save_format)
        throw BadFile("this is not a game saved by Vedette");
    if (save.contains("version") && save.at("version").is_number() && save.at("version") > save_version) {
        throw BadFile("this game was saved by a newer version of Vedette; update Vedette to open it");
    }
    try {
        const Json version = save.value("version", Json());
        if (!version.is_number_integer() || version < 1) throw BadFile("it has no version that was ever released");
        const auto scenario = saved_scenario(save);
        auto game = scenario->resume(save);
        // Version 3 was the first to keep the position of every turn.
        if (version >= 3) return game;
        Json upgraded = save;
        recover_positions(*game, upgraded);
        return scenario->resume(upgraded);
    } catch (const std::exception& error) {
        throw BadFile(fmt::format("this saved game is damaged: {}", error.what()));
    }
}

std::unique_ptr<Game> played_on(const Game& game, const std::optional<Key>& key, const PerSide<std::string>& bots) {
    Terms terms = game.terms();
    if (key) {
        std::erase_if(terms.earlier, [&](const Terms::EarlierKey& each) { return each.until > game.records(); });
        terms.earlier.push_back({game.terms().key_for(game.records()), game.records()});
        terms.key = *key;
    }
    const bool both_bots = !bots[Side::first].empty() && !bots[Side::second].empty();
    if (!game.result()) terms.players = both_bots ? Players::bots_only : Players::people;
    terms.real_dice = RealDice::among(terms.real_dice.used, bots);
    return game.with_terms(terms);
}

std::string save_text(const Game& game, const Seating& seating) {
    JsonObject save = setup_json(game);
    for (const auto& [member, names] : {std::pair("bots", seating.bots), std::pair("players", seating.players)}) {
        std::map<std::string, std::string> known;
        for (const Side side : both_sides) {
            if (!names[side].empty()) known[game.info().sides[side]] = names[side];
        }
        if (!known.empty()) save.add(member, known);
    }
    JsonList history;
    for (std::size_t number = 1; number <= game.records(); ++number)
        history.add(record_json(game.info(), game.journal()[number]));
    save.add(game.state()).add("history", history);
    return std::move(save).text() + "\n";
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
