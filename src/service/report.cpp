#include "service/report.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "core/stopped.hpp"
#include "game/luck.hpp"
#include "lab/findings.hpp"
#include "service/client.hpp"
#include "service/summary.hpp"

namespace vedette::service {
namespace {

std::string page_with(const char* title, const char* id, const JsonObject& data,
                      const std::filesystem::path& client_folder) {
    // With no "<" in the data, no name in it can end its element.
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:">
<title>{}</title>
<style>{}</style>
<body>
<noscript>This report needs JavaScript to draw itself. It makes no use of the network.</noscript>
<script type="application/json" id="{}">{}</script>
<script>{}</script>
</html>
)",
                       title, client_bytes("report.css", client_folder), id,
                       boost::replace_all_copy(data.text(), "<", "\\u003c"), client_bytes("report.js", client_folder));
}

/// The board as each turn ended, and how far the log had got. Turns whose positions are not known go as one, with no
/// board.
JsonList turns_json(const Game& game, Viewer viewer, const std::stop_token& stop) {
    const Journal& journal = game.journal();
    JsonList turns;
    std::optional<int> turn;
    for (const std::size_t start : journal.turn_starts()) {
        throw_if_stopped(stop);
        const Bookmark& bookmark = *journal[start].bookmark;
        if (const auto ended = std::exchange(turn, bookmark.turn)) {
            JsonObject known{{"turn", *ended}, {"until", journal.entries_before(viewer, start + 1)}};
            if (!bookmark.after_gap) known.add("board", game.after(start)->board(viewer));
            turns.add(known);
        }
    }
    turns.add({{"turn", game.turn()}, {"until", journal.entries(viewer)}, {"board", game.board(viewer)}});
    return turns;
}

/// What each mistake's player saw, by the number of actions before it.
JsonObject mistaken_boards(const Game& game, const Reviewed& review) {
    JsonObject boards;
    for (const auto& [side, after] : review.mistakes)
        boards.add(std::to_string(after), game.after(after)->board(viewer_for(side)));
    return boards;
}

}  // namespace

std::string report_page(const lab::Study& study, const lab::Totals& totals,
                        const std::filesystem::path& client_folder) {
    return page_with("Balance report", "study",
                     {{"findings", lab::findings_json(study, totals)}, {"boards", lab::boards_json(study)}},
                     client_folder);
}

std::string battle_report_page(const Game& game, Viewer viewer, const Seating& seating, const Reviewed* review,
                               const std::filesystem::path& client_folder, const std::stop_token& stop) {
    JsonObject players;
    for (const Side side : both_sides) {
        const std::string& bot = seating.bots[side];
        const std::string name = bot.empty() ? seating.players[side] : "the computer's " + bot;
        if (!name.empty()) players.add(game.info().sides[side], name);
    }
    const auto opening = game.journal()[0].bookmark ? game.after(0) : game.scenario().start(game.terms());
    JsonObject battle = game_summary(game);
    battle.add({{"seen_by", viewer_name(game.info(), viewer)},
                {"players", players},
                {"luck", luck_of(game, viewer)},
                {"log", game.journal().log(viewer)},
                {"set_up", opening->board(viewer)},
                {"turns", turns_json(game, viewer, stop)}});
    if (review != nullptr) battle.add("review", review->json, {{"boards", mistaken_boards(game, *review)}});
    return page_with("Battle report", "battle", battle, client_folder);
}

}  // namespace vedette::service
