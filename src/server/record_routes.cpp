// The routes by which a seat looks back on its game.
#include <nlohmann/json.hpp>

#include "game/luck.hpp"
#include "game/save.hpp"
#include "server/report.hpp"
#include "server/site.hpp"

namespace vedette::server {

Response Site::get_luck(const Call& call) {
    const auto [game, seat] = seated(call);
    const Snapshot now = game->snapshot(seat);
    return {.body = json_line(luck_of(*now.game, now.eyes))};
}

Response Site::get_save(const Call& call) {
    const auto [game, seat] = seated(call);
    const Snapshot now = game->snapshot(seat);
    now.require_leave_to_save();
    return download(save_text(*now.game), "application/json", "game.json");
}

Response Site::get_battle_report(const Call& call) {
    const auto [game, seat] = seated(call);
    const auto now = std::make_shared<const Snapshot>(game->snapshot(seat));
    return later(Queue::reports, [this, now](const std::stop_token& stop) {
        const Viewer viewer = now->over ? Viewer::umpire : now->eyes;
        return download(battle_report_page(*now->game, viewer, now->players, settings_.client_folder, stop),
                        "text/html; charset=utf-8", "battle.html");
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
