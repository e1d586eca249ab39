#include "game/save.hpp"

#include <fmt/core.h>

#include <utility>
#include <vector>

#include "formats/files.hpp"
#include "game/catalogue.hpp"
#include "game/terms.hpp"

namespace vedette {
namespace {

constexpr std::size_t max_save_bytes = std::size_t{128} << 20U;
constexpr int max_save_depth = 32;

/// Copying or printing JSON recurses, so depth is checked first, without recursion.
void check_depth(const Json& save) {
    std::vector<std::pair<const Json*, int>> open{{&save, 0}};
    while (!open.empty()) {
        const auto [node, depth] = open.back();
        open.pop_back();
        if (depth > max_save_depth) throw BadFile(fmt::format("it nests deeper than {}", max_save_depth));
        for (const Json& child : *node) {
            if (child.is_structured()) open.emplace_back(&child, depth + 1);
        }
    }
}

void replay_record(Game& game, const Json& record, std::size_t number) {
    const std::string action = record.at("action");
    try {
        const Side side = game.info().side_named(record.at("side").get<std::string>());
        action == "resign" ? game.resign(side) : game.act(side, action);
    } catch (const Refused& refusal) {
        throw BadFile(fmt::format("action {}, \"{}\", is not legal: {}", number, action, refusal.what()));
    }
    if (game.record(number - 1).at("dice") != record.at("dice")) {
        throw BadFile(fmt::format("the dice of action {}, \"{}\", are not those that the key gives", number, action));
    }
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
        check_depth(save);
        if (save.value("version", Json()) != save_version) throw BadFile("it has no version that was ever released");
        return saved_scenario(save)->resume(save);
    } catch (const std::exception& error) {
        throw BadFile(fmt::format("this saved game is damaged: {}", error.what()));
    }
}

void verify_game(const Game& game) {
    const Json setup = game.setup();
    const Terms terms = terms_from({setup, "save"});
    const auto replayed = saved_scenario(setup)->start(terms.key, terms.players);
    if (replayed->setup().at("opening").at("dice") != setup.at("opening").at("dice")) {
        throw BadFile("the opening dice are not those that the key gives");
    }
    for (std::size_t i = 0; i < game.records(); ++i) replay_record(*replayed, game.record(i), i + 1);
    const Json stored = game.state();
    const Json reached = replayed->state();
    for (const char* part : {"position", "counters", "resigned"}) {
        if (stored.at(part) != reached.at(part)) throw BadFile("the history does not lead to the stored position");
    }
}

void write_save(const std::filesystem::path& path, const Game& game) {
    // A scenario's id comes from its file's name, which need not be UTF-8.
    replace_file(path, save_game(game).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

std::unique_ptr<Game> read_save(const std::filesystem::path& path) {
    const Json save = Json::parse(read_file(path, max_save_bytes), nullptr, false);
    try {
        if (save.is_discarded())
            throw BadFile("this is not a saved game, or it is damaged: it is not whole JSON in UTF-8");
        return load_game(save);
    } catch (const BadFile& error) {
        throw BadFile(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace vedette
