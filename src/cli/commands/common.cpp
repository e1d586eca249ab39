#include "cli/commands/common.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

#include "core/phrasing.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {

std::map<std::string, std::string> assignments(const std::vector<std::string>& words, std::string_view flag) {
    std::map<std::string, std::string> found;
    for (const std::string& word : words) {
        const std::size_t equals = word.find('=');
        if (equals == std::string::npos) throw BadUsage(fmt::format(R"({} takes NAME=VALUE, not "{}")", flag, word));
        const auto [entry, is_new] = found.emplace(word.substr(0, equals), word.substr(equals + 1));
        if (!is_new) throw BadUsage(fmt::format("{} gives {} twice", flag, entry->first));
    }
    return found;
}

std::shared_ptr<const Scenario> open_choice(const ScenarioChoice& choice) {
    return open_scenario(choice.name, assignments(choice.options, "--option"));
}

std::filesystem::path data_folder(const std::string& given) {
    if (!given.empty()) return given;
    // The XDG specification has a relative path ignored.
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data == '/')
        return std::filesystem::path(data) / "vedette";
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0')
        return std::filesystem::path(home) / ".local/share/vedette";
    throw BadUsage("there is no home folder to keep games in; give one with --data");
}

void print_json(JsonValue json) {
    fmt::print("{}\n", JsonText(json).text());
}

void print_wrapped(std::string_view text, std::size_t indent) {
    constexpr std::size_t width = 80;
    std::istringstream words{std::string(text)};
    std::string line;
    for (std::string word; words >> word;) {
        if (!line.empty() && indent + line.size() + 1 + word.size() > width) {
            fmt::print("{:{}}{}\n", "", indent, line);
            line.clear();
        }
        line += line.empty() ? word : " " + word;
    }
    if (!line.empty()) fmt::print("{:{}}{}\n", "", indent, line);
}

void print_ending(const Game& game, bool json) {
    const Result result = game.result().value_or(Result{.reason = "the game is still in progress"});
    if (json)
        return print_json(result_json(game.info(), result).add("turns", game.turn()).add("actions", game.records()));
    std::string verdict = result.outcome == Outcome::draw ? "Draw" : "Unfinished";
    if (result.winner) verdict = "Win for " + game.info().sides[*result.winner];
    fmt::print("{}: {}\nTurn {}, after {}.\n", verdict, result.reason, game.turn(),
               counted(static_cast<int>(game.records()), "action"));
}

}  // namespace vedette::cli
