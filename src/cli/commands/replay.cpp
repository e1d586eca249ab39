#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "cli/outputs.hpp"
#include "cli/progress_bar.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "game/save.hpp"
#include "service/report.hpp"

namespace vedette::cli {
namespace {

std::size_t last_under_earlier_key(const Terms& terms) {
    return std::ranges::max(terms.earlier, {}, &Terms::EarlierKey::until).until;
}

void verify(const Game& game, const ReplayArguments& arguments) {
    try {
        if (!arguments.key_hash.empty() && lower_case(arguments.key_hash) != key_hash(game.terms().key))
            throw BadFile("its key does not have that hash, but " + key_hash(game.terms().key));
        if (!arguments.key_hash.empty() && !game.terms().earlier.empty() &&
            last_under_earlier_key(game.terms()) >= game.records())
            throw BadFile("no action of this game was played under that key");
        verify_game(game);
    } catch (const BadFile& error) {
        throw BadFile(fmt::format("{}: {}", arguments.file, error.what()));
    }
}

void print_proof(const Terms& terms) {
    if (terms.real_dice.used) {
        fmt::print("Verified: the actions lead to the position. Real dice were typed in, and are taken on trust.\n");
        return;
    }
    fmt::print(
        "Verified: every die follows from the key, and the actions lead to the position.\nThe key's hash is {}\n",
        key_hash(terms.key));
}

void write_report(const Game& game, Viewer viewer, const ReplayArguments& arguments) {
    std::optional<service::Reviewed> review;
    if (game.result()) {
        constexpr int steps = 100;
        ProgressBar bar(0, steps, "parts of the review");
        review = service::reviewed(game, arguments.effort,
                                   [&](double share) { bar.show(static_cast<std::uint64_t>(share * steps)); });
    }
    replace_file(arguments.report, service::battle_report_page(game, viewer, {}, review ? &*review : nullptr, {}));
}

}  // namespace

Exit run(const ReplayArguments& arguments) {
    const std::unique_ptr<Game> game = read_save(arguments.file);
    check_output(arguments.report, Output::battle_report, arguments.force);
    const bool verifying = arguments.verify || !arguments.key_hash.empty();
    if (verifying) verify(*game, arguments);
    // Reading about a game in progress must not spoil it.
    const Viewer viewer = game->result() ? Viewer::umpire : Viewer::spectator;
    if (!arguments.report.empty()) write_report(*game, viewer, arguments);
    for (std::size_t index = 0; !arguments.json && index < game->journal().entries(viewer); ++index)
        fmt::print("{}\n", game->journal().entry(viewer, index).text());
    print_ending(*game, arguments.json);
    if (verifying && !arguments.json) print_proof(game->terms());
    if (verifying && !game->terms().earlier.empty()) {
        fmt::print(arguments.json ? stderr : stdout,
                   "The game was played on from another: its key covers only what came after action {}.\n",
                   last_under_earlier_key(game->terms()));
    }
    return Exit::done;
}

}  // namespace vedette::cli
