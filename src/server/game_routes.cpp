// The routes by which a seat sees its game and plays it.
#include <nlohmann/json.hpp>

#include "server/site.hpp"

namespace vedette::server {

Site::Seated Site::seated(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    const auto game = host_.find(call.id);
    return {game, game->seat_for(token)};
}

Response Site::get_game(const Call& call) {
    const auto [game, seat] = seated(call);
    return {.body = *game->reply(seat)};
}

Response Site::get_summary(const Call& call) {
    const auto [game, seat] = seated(call);
    return {.body = json_line(game->summary(seat))};
}

Response Site::get_log(const Call& call) {
    const auto [game, seat] = seated(call);
    return {.body = json_line(game->log_page(seat, query_count(call.request.target, "after")))};
}

Response Site::post_preview(const Call& call) {
    const auto [game, seat] = seated(call);
    const Side side = game->player_in(seat);
    return {.body = json_line(game->preview(side, call.body().text("action")))};
}

Response Site::post_hint(const Call& call) {
    const Seated at = seated(call);
    const auto& game = at.game;
    const Side side = game->player_in(at.seat);
    const std::uint64_t revision = call.body().whole_number("revision");
    const std::shared_ptr<const Game> copy = game->at_decision(side, revision);
    const auto place = hints_.join(game->id(), side);
    return later(Queue::hints, [=, effort = settings_.effort](const std::stop_token& stop) {
        const std::string hint = json_line(copy->hint(place->side, effort, stop));
        return later(Queue::errands, [=](const std::stop_token& /*stop*/) {
            // The game may have moved on meanwhile.
            game->at_decision(side, revision);
            return Response{.body = hint};
        });
    });
}

Response Site::get_events(const Call& /*call*/) {
    throw Denied(Status::upgrade_required, "open this address as a WebSocket");
}

template <class Move>
Response Site::player_moves(const Call& call, Side (HostedGame::*entitled)(Viewer), Move move) {
    const auto [game, seat] = seated(call);
    const Side side = (*game.*entitled)(seat);
    const RequestBody body = call.body();
    const Reply reply = move(*game, side, body.whole_number("revision"), body);
    host_.wake_computer(game);
    return {.body = *reply};
}

Response Site::post_action(const Call& call) {
    return player_moves(call, &HostedGame::player_in, [](HostedGame& game, Side side, auto revision, const auto& body) {
        return game.act(side, revision, body.text("action"));
    });
}

Response Site::post_undo(const Call& call) {
    return player_moves(call, &HostedGame::player_in, [](HostedGame& game, Side side, auto revision, const auto&) {
        return game.undo(side, revision);
    });
}

Response Site::post_resign(const Call& call) {
    return player_moves(call, &HostedGame::owner_of, [](HostedGame& game, Side side, auto revision, const auto&) {
        return game.resign(side, revision);
    });
}

Response Site::post_request(const Call& call) {
    return player_moves(call, &HostedGame::owner_of, [](HostedGame& game, Side side, auto revision, const auto& body) {
        const std::string what = body.text("for");
        return game.ask_consent(side, revision, what, what == "edit" ? body.text("edit") : "");
    });
}

Response Site::get_edit(const Call& call) {
    const auto [game, seat] = seated(call);
    return {.body = json_line(game->editable(seat))};
}

Response Site::post_edit(const Call& call) {
    const auto [game, seat] = seated(call);
    if (seat != Viewer::umpire) throw Denied(Status::forbidden, "only the umpire edits without asking for consent");
    const RequestBody body = call.body();
    const Reply reply = game->edit_as_umpire(body.whole_number("revision"), body.text("edit"));
    host_.wake_computer(game);
    return {.body = *reply};
}

Response Site::post_consent(const Call& call) {
    return player_moves(call, &HostedGame::owner_of, [](HostedGame& game, Side side, auto revision, const auto& body) {
        if (!body.has("agree")) throw BadRequest(R"("agree" must be true or false)");
        return game.answer_request(side, revision, body.flag("agree"));
    });
}

}  // namespace vedette::server
