#include "game/rerun.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/scenario.hpp"

namespace vedette {
namespace {

/// Brings `again` forward by one record of the game, or checks its opening.
void repeat_checked(Game& again, const Game& game, std::size_t number) {
    const Record& record = game.journal()[number];
    try {
        if (number > 0) again.repeat(record);
    } catch (const Refused& refusal) {
        throw BadFile(fmt::format("action {}, \"{}\", is not legal: {}", number, record.action, refusal.what()));
    }
    if (again.journal()[number].dice == record.dice) return;
    if (number == 0) throw BadFile("the opening dice are not those that the key gives");
    throw BadFile(
        fmt::format("the dice of action {}, \"{}\", are not those that the key gives", number, record.action));
}

/// As a save has it, so that it can be compared part by part.
Json state_of(const Game& game) {
    return Json::parse(game.state().text());
}

bool stand_alike(const Json& stored, const Json& reached) {
    return std::ranges::all_of(std::array{"position", "counters", "resigned", "rolling"}, [&](const char* part) {
        return stored.value(part, Json()) == reached.value(part, Json());
    });
}

/// Wording changes from one release to the next, and entries gain fields.
bool same_facts(const Json& one, const Json& other) {
    if (one.is_array() && other.is_array()) return std::ranges::equal(one, other, same_facts);
    if (!one.is_object() || !other.is_object()) return one == other;
    for (const auto& [key, value] : one.items()) {
        const bool wording = key == "text" || key == "working" || key == "rule";
        if (!wording && other.contains(key) && !same_facts(value, other.at(key))) return false;
    }
    return true;
}

Json happenings(const Record& record) {
    Json entries = Json::array();
    for (const auto& [kept, audience] : record.log) {
        Json entry = Json::parse(kept.json().text());
        if (audience.includes(Viewer::umpire) && entry.value("kind", Json()) != "note")
            entries.push_back(std::move(entry));
    }
    return entries;
}

/// Whether a finished game's position lacks nothing but what later releases note about an ending.
bool only_lacks_fields(const Json& stored, const Json& reached) {
    const Json changes = Json::diff(stored, reached);
    return std::ranges::all_of(changes, [](const Json& change) { return change.at("op") == "add"; });
}

Json& record_in(Json& save, std::size_t number) {
    return number == 0 ? save["opening"] : save["history"][number - 1];
}

}  // namespace

void verify_game(const Game& game) {
    const auto again = game.scenario().start(game.terms());
    for (std::size_t number = 0; number <= game.records(); ++number) {
        repeat_checked(*again, game, number);
        const bool kept = game.journal()[number].bookmark && number < game.records();
        if (kept && !stand_alike(state_of(*game.after(number)), state_of(*again)))
            throw BadFile(fmt::format("the history does not lead to the position kept after action {}", number));
    }
    if (!stand_alike(state_of(game), state_of(*again)))
        throw BadFile("the history does not lead to the stored position");
}

void recover_positions(const Game& game, Json& save) {
    const auto again = game.scenario().start(game.terms());
    Json state = state_of(game);
    // A corrected rule may change a position and yet leave every later action legal. The log shows where it did.
    std::size_t trusted = 0;
    bool whole = false;
    try {
        for (std::size_t number = 0; number <= game.records(); ++number) {
            repeat_checked(*again, game, number);
            if (trusted == number &&
                same_facts(happenings(game.journal()[number]), happenings(again->journal()[number])))
                ++trusted;
        }
        const Json reached = state_of(*again);
        if (game.result() && only_lacks_fields(state.at("position"), reached.at("position")))
            save["position"] = state["position"] = reached.at("position");
        whole = stand_alike(state, reached);
    } catch (const BadFile&) {
        whole = false;
    }
    // An action that may yet be undone would take its bookmark with it.
    const Json& undo = state.at("undo");
    const std::size_t last = game.records() - (undo.is_null() ? 0 : undo.at("actions").get<std::size_t>());
    for (const std::size_t number : again->journal().bookmarks()) {
        if (whole || number < std::min(trusted, last))
            record_in(save, number)["kept"] = Json::parse(bookmark_json(*again->journal()[number].bookmark).text());
    }
    if (whole) return;
    Json& kept = record_in(save, last)["kept"];
    kept = {{"turn", game.turn()},
            {"after_gap", true},
            {"counters", state.at("counters")},
            {"position", undo.is_null() ? state.at("position") : undo.at("from")}};
    if (state.contains("rolling")) kept["rolling"] = state.at("rolling");
}

}  // namespace vedette
