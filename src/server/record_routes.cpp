// The routes by which a seat looks back on its game.
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/words.hpp"
#include "game/luck.hpp"
#include "game/save.hpp"
#include "server/report.hpp"
#include "server/site.hpp"

namespace vedette::server {
namespace {

/// Such as `skirmish-at-the-mill-turn-3-1812-11-28`. Only plain letters, which need no escaping in a header.
std::string file_stem(const Game& game) {
    constexpr std::size_t longest_title = 60;
    std::string title = lower_case(game.info().title.substr(0, longest_title));
    const auto odd = [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); };
    std::ranges::replace_if(title, odd, ' ');
    std::vector<std::string> words = words_of(title);
    words.push_back(fmt::format("turn-{}-{:%F}", game.turn(), std::chrono::system_clock::now()));
    return fmt::format("{}", fmt::join(words, "-"));
}

}  // namespace

Response Site::get_luck(const Call& call) {
    const auto [game, seat] = seated(call);
    const Snapshot now = game->snapshot(seat);
    return {.body = json_line(luck_of(*now.game, now.eyes))};
}

Response Site::get_save(const Call& call) {
    const auto [game, seat] = seated(call);
    const Snapshot now = game->snapshot(seat);
    now.require_leave_to_save();
    const Json summary = game->summary(seat);
    Seating seating;
    for (const Side side : both_sides) {
        const std::string& name = now.game->info().sides[side];
        const Json& stand_ins = summary.at("stand_ins");
        if (std::ranges::count(stand_ins, Json(name)) == 0) seating.bots[side] = summary.at("bots").value(name, "");
        seating.players[side] = summary.at("players").value(name, "");
    }
    return download(save_text(*now.game, seating), "application/json", file_stem(*now.game) + ".json");
}

Response Site::get_battle_report(const Call& call) {
    const auto [game, seat] = seated(call);
    const auto now = std::make_shared<const Snapshot>(game->snapshot(seat));
    return later(Queue::reports, [this, now](const std::stop_token& stop) {
        const Viewer viewer = now->over ? Viewer::umpire : now->eyes;
        return download(battle_report_page(*now->game, viewer, now->players, settings_.client_folder, stop),
                        "text/html; charset=utf-8", file_stem(*now->game) + ".html");
    });
}

Response Site::post_frame(const Call& call) {
    const auto [game, seat] = seated(call);
    const RequestBody body = call.body();
    const Snapshot now = game->snapshot(seat);
    const Viewer eyes = body.has("side") ? now.game->info().viewer_named(body.text("side")) : now.eyes;
    if (eyes != now.eyes && !now.over)
        throw Denied(Status::forbidden, "until the end, a game is replayed only as your seat saw it");
    const auto step = body.has("step") ? std::optional(body.whole_number("step")) : std::nullopt;
    return {.body = json_line(replay_frame(now, step, eyes))};
}

}  // namespace vedette::server
