// The input is lines for `vedette engine`. Every path in them is replaced by one in a temporary folder.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/engine.hpp"
#include "core/words.hpp"
#include "formats/read/settings.hpp"
#include "fuzz/targets.hpp"
#include "game/catalogue.hpp"
#include "support/reading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::fuzz {
namespace {

constexpr double least_effort = 0.001;

/// Null for a line that the engine will refuse unread, since it uses the same parser.
Json request_in(const std::string& line) {
    if (bulk_of(line).depth > max_request_depth) return nullptr;
    Json request = Json::parse(line, nullptr, false);
    return request.is_object() ? request : Json();
}

/// False if it has no path.
bool confine(Json& request, const test::TempFolder& folder) {
    bool changed = false;
    for (const std::string field : {"path", "scenario"}) {
        if (!request.contains(field) || !request[field].is_string()) continue;
        const std::string name = request[field];
        if (field == "scenario" && std::ranges::count(built_in_scenarios(), lower_case(name)) > 0) continue;
        request[field] = folder / (name.ends_with(".toml")   ? "mine.toml"
                                   : name.ends_with(".json") ? "game.json"
                                                             : "no/such");
        changed = true;
    }
    return changed;
}

bool asks_for_thought(const Json& request) {
    if (!request.is_object()) return false;
    const Json bot = request.value("bot", Json());
    const std::string name = bot.is_string() ? lower_case(bot.get<std::string>()) : "";
    return request.value("op", Json()) == "hint" || name == "veteran" || name == "marshal";
}

void try_lines(std::string_view text) {
    const test::TempFolder folder;
    folder.write("mine.toml", "extends = 'hex-skirmish'\n");
    cli::Engine engine(least_effort);
    int thoughts = 0;
    for (const std::string& line : lines_of(text)) {
        Json request = request_in(line);
        if (asks_for_thought(request) && ++thoughts > 1) continue;
        const std::string answer = engine.answer(confine(request, folder) ? JsonText(request).text() : line).text();
        const Json reply = parsed_text(answer);
        if (reply.at("ok") == false) insist_plain(reply.at("error").get<std::string>());
        insist(answer.find('\n') == std::string::npos, "a reply is one line");
    }
}

Json opening_request(const std::string& id, std::uint64_t seed, Rng& rng) {
    const auto scenario = open_scenario(id);
    Json options = Json::object();
    for (const OptionInfo& option : scenario->info().options) {
        if (rng.below(4) == 0) options[option.name] = option.values[rng.below(option.values.size())];
    }
    if (seed % 3 == 0) {
        const Json numbers = numbers_in(scenario->tree());
        const auto setting = std::next(numbers.begin(), rng.below(numbers.size()));
        options[setting.key()] = setting.value().dump();
    }
    return {
        {"op", "new"},           {"scenario", id}, {"seed", seed}, {"options", options}, {"real_dice", seed % 2 == 0},
        {"bots_only", seed == 1}};
}

std::string session(const std::string& id, std::uint64_t seed, Rng& rng) {
    constexpr int actions = 6;
    const Json opening = opening_request(id, seed, rng);
    const auto game = open_scenario(id, opening.at("options"))
                          ->start(Key::from_seed(seed), Players::people, {opening.at("real_dice")});
    std::string text = JsonText(opening).text() + "\n";
    for (int i = 0; i < actions; ++i) {
        const std::string side = game->info().sides[*game->to_act()];
        const std::string action = likely_action(*game, rng);
        const Json others{{{"op", "view"}, {"side", side}},
                          {{"op", "preview"}, {"side", side}, {"action", action}},
                          {{"op", "suggest"}, {"bot", "recruit"}},
                          {{"op", "hint"}, {"side", side}},
                          {{"op", "editable"}, {"side", "umpire"}},
                          {{"op", "edit"}, {"side", side}, {"edit", likely_edit(*game, rng)}},
                          {{"op", "undo"}, {"side", side}},
                          {{"op", "save"}, {"path", "a.json"}},
                          {{"op", "load"}, {"path", "a.json"}}};
        if (rng.below(2) == 0) text += JsonText(others.at(rng.below(others.size()))).text() + "\n";
        text += JsonObject{{"op", "act"}, {"side", side}, {"action", action}}.text() + "\n";
        game->act(*game->to_act(), action);
    }
    return text;
}

std::vector<std::string> protocol_seeds() {
    std::vector<std::string> seeds{R"({"op": "new", "scenario": "mine.toml", "seed": 1}
{"op": "save", "path": "a.json"}
{"op": "resign", "side": "French"}
{"op": "load", "path": "a.json"}
)"};
    Rng rng(1);
    for (const std::string& id : battles()) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) seeds.push_back(session(id, seed, rng));
    }
    return seeds;
}

}  // namespace

const Target protocol_target{"protocol", try_lines, protocol_seeds};

}  // namespace vedette::fuzz
