#include "server/report.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "core/stopped.hpp"
#include "formats/json_text.hpp"
#include "game/journal.hpp"
#include "game/luck.hpp"
#include "game/scenario.hpp"
#include "lab/findings.hpp"
#include "server/client.hpp"
#include "server/headings.hpp"

namespace vedette::server {
namespace {

std::string page_with(const char* title, const char* id, const Json& data, const std::filesystem::path& client_folder) {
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
                       boost::replace_all_copy(json_line(data), "<", "\\u003c"),
                       client_bytes("report.js", client_folder));
}

/// The board as each turn ended, and how far the log had got. Turns whose positions are not known go as one, with no
/// board.
Json turns_json(const Game& game, Viewer viewer, const std::stop_token& stop) {
    const Journal& journal = game.journal();
    Json turns = Json::array();
    std::optional<int> turn;
    for (const std::size_t start : journal.turn_starts()) {
        throw_if_stopped(stop);
        const Bookmark& bookmark = *journal[start].bookmark;
        if (const auto ended = std::exchange(turn, bookmark.turn)) {
            turns.push_back({{"turn", *ended}, {"until", journal.entries_before(viewer, start + 1)}});
            if (!bookmark.after_gap) turns.back()["board"] = game.after(start)->view(viewer).at("board");
        }
    }
    return turns;
}

}  // namespace

std::string report_page(const lab::Study& study, const lab::Totals& totals,
                        const std::filesystem::path& client_folder) {
    return page_with("Balance report", "study",
                     {{"findings", lab::findings_json(study, totals)}, {"boards", lab::boards_json(study)}},
                     client_folder);
}

std::string battle_report_page(const Game& game, Viewer viewer, const PerSide<std::string>& players,
                               const std::filesystem::path& client_folder, const std::stop_token& stop) {
    Json battle = game_heading(game);
    battle["seen_by"] = viewer_name(game.info(), viewer);
    battle["players"] = Json::object();
    for (const Side side : both_sides) {
        if (!players[side].empty()) battle["players"][game.info().sides[side]] = players[side];
    }
    battle["luck"] = luck_of(game, viewer);
    battle["log"] = game.log(viewer, 0, whole_log);
    battle["set_up"] = (game.journal()[0].bookmark ? game.after(0) : game.restarted())->view(viewer).at("board");
    battle["turns"] = turns_json(game, viewer, stop);
    battle["turns"].push_back(
        {{"turn", game.turn()}, {"board", game.view(viewer).at("board")}, {"until", battle["log"].size()}});
    return page_with("Battle report", "battle", battle, client_folder);
}

}  // namespace vedette::server
