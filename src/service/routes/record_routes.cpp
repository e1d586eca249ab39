// The routes by which a seat looks back on its game.
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/words.hpp"
#include "game/luck.hpp"
#include "game/save.hpp"
#include "service/replay.hpp"
#include "service/report.hpp"
#include "service/routes/route.hpp"

namespace vedette::service {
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

Response get_luck(const Call& call) {
    const auto [game, seat] = call.seated();
    const Snapshot now = game->snapshot(seat);
    return json_response(luck_of(*now.game, now.viewer));
}

Response get_save(const Call& call) {
    const auto [game, seat] = call.seated();
    const Snapshot now = game->snapshot(seat);
    now.require_may_save();
    return download(save_text(*now.game, now.seating), "application/json", file_stem(*now.game) + ".json");
}

Response get_battle_report(const Call& call) {
    const auto [game, seat] = call.seated();
    const auto now = std::make_shared<const Snapshot>(game->snapshot(seat));
    return later(Queue::reports, [now, &service = call.service](const std::stop_token& stop) {
        const Viewer viewer = now->over ? Viewer::umpire : now->viewer;
        const Reviewed* review = now->over && now->review ? now->review->result() : nullptr;
        return download(
            battle_report_page(*now->game, viewer, now->seating, review, service.settings.client_folder, stop),
            "text/html; charset=utf-8", file_stem(*now->game) + ".html");
    });
}

Response post_frame(const Call& call) {
    const auto [game, seat] = call.seated();
    const RequestBody body = call.body();
    const Snapshot now = game->snapshot(seat);
    const Viewer viewer = body.has("side") ? now.game->info().viewer_named(body.text("side")) : now.viewer;
    if ((viewer != now.viewer || body.has("after")) && !now.over)
        throw Denied(Status::forbidden, "until the end, a game is replayed only as your seat saw it");
    if (body.has("after")) return json_response(frame_after(now, body.whole_number("after"), viewer));
    const auto step = body.has("step") ? std::optional(body.whole_number("step")) : std::nullopt;
    return json_response(replay_frame(now, step, viewer));
}

Response get_review(const Call& call) {
    return json_response(call.seated().game->review_status());
}

Response post_review(const Call& call) {
    const auto [game, seat] = call.seated();
    static_cast<void>(call.body());
    game->want_review(seat, call.service.reviews);
    return json_response(game->review_status());
}

Response delete_review(const Call& call) {
    const auto [game, seat] = call.seated();
    game->cancel_review(seat);
    return json_response(JsonObject());
}

}  // namespace

std::vector<Route> record_routes() {
    return {
        {"GET", "/api/games/*/luck", get_luck, 10, Queue::records},
        {"GET", "/api/games/*/save", get_save, 25, Queue::records},
        {"GET", "/api/games/*/report", get_battle_report, 100, Queue::records},
        {"POST", "/api/games/*/replay", post_frame, 3, Queue::records},
        {"GET", "/api/games/*/review", get_review, 3, Queue::short_jobs},
        {"POST", "/api/games/*/review", post_review, 25, Queue::short_jobs},
        {"DELETE", "/api/games/*/review", delete_review, 3, Queue::short_jobs},
    };
}

}  // namespace vedette::service
