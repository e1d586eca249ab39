#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "formats/errors.hpp"
#include "game/save.hpp"

namespace vedette::cli {
namespace {

void print_log(const Game& game) {
    constexpr std::size_t page = 5000;
    // Reading the log of a game in progress must not spoil it.
    const Viewer viewer = game.result() ? Viewer::umpire : Viewer::spectator;
    for (std::size_t after = 0;; after += page) {
        const Json entries = game.log(viewer, after, page);
        for (const Json& entry : entries) fmt::print("{}\n", entry.value("text", ""));
        if (entries.size() < page) return;
    }
}

}  // namespace

Exit run(const ReplayArguments& arguments) {
    const std::unique_ptr<Game> game = read_save(arguments.file);
    if (arguments.verify) {
        try {
            verify_game(*game);
        } catch (const BadFile& error) {
            throw BadFile(fmt::format("{}: {}", arguments.file, error.what()));
        }
    }
    if (!arguments.json) print_log(*game);
    print_ending(*game, arguments.json);
    if (arguments.verify && !arguments.json) {
        fmt::print("Verified: every die follows from the key, and the actions lead to the position.\n");
    }
    return Exit::done;
}

}  // namespace vedette::cli
