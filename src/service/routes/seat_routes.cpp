// The routes that make games, and that deal with who sits at them.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <limits>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "service/replay.hpp"
#include "service/routes/route.hpp"
#include "service/summary.hpp"
#include "service/tokens.hpp"

namespace vedette::service {
namespace {

constexpr std::ptrdiff_t most_name_characters = 40;
constexpr std::ptrdiff_t most_chat_characters = 1000;

/// One line that a person typed. JSON's parser has already seen that it is UTF-8.
std::string typed_line(std::string text, const char* what, std::ptrdiff_t most) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    boost::trim_if(text, [](char letter) { return letter == ' '; });
    const auto begins_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    if (std::ranges::count_if(text, begins_character) > most)
        throw Refused(fmt::format("{} may have at most {} characters", what, most));
    return text;
}

Lineup lineup_in(const RequestBody& body, const Scenario& scenario) {
    Lineup lineup{.bots = bots_by_side(scenario, body.texts("bots")), .umpire = body.flag("umpire")};
    for (const auto& [side, name] : body.texts("players"))
        lineup.players[scenario.info().side_named(side)] = typed_line(name, "A name", most_name_characters);
    return lineup;
}

JsonObject listing_of(const ListedGame& game) {
    const JsonList seats = list_of(game.seats, [](const Seat& seat) {
        return JsonObject{{"seat", seat.name}, {"player", seat.player}, {"bot", seat.bot}};
    });
    return {{"id", game.id},  {"title", game.title},   {"created", game.created},
            {"seats", seats}, {"paused", game.paused}, {"thinking", game.computer_to_act}};
}

Response created(const NewGame& made) {
    return json_response({{"id", made.id}, {"seats", made.tokens}, {"host", made.host_token}}, Status::created);
}

/// A change of seat is announced in the chat, and so counts as a line of it.
void admit_to_chat(const Call& call, Viewer seat) {
    if (!call.service.chat.admits(fmt::format("{} {}", call.id, static_cast<int>(seat)), 1))
        throw Denied(Status::too_many_requests, "you are writing too fast; wait a moment");
}

Response post_game(const Call& call) {
    call.service.host.require_may_start(call.request);
    const RequestBody body = call.body();
    const auto scenario = call.service.scenarios.open(body.text("scenario"), body.texts("options"));
    const Lineup lineup = lineup_in(body, *scenario);
    const RealDice real_dice = RealDice::among(body.flag("real_dice"), lineup.bots);
    return created(
        call.service.games.create(scenario->start(call.service.games.next_key(), lineup.kind(), real_dice), lineup));
}

Response post_save(const Call& call) {
    call.service.host.require_may_start(call.request);
    require_json(call.request);
    std::unique_ptr<Game> game;
    try {
        game = parse_save(call.request.body);
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    }
    if (call.asks("look")) return json_response(game_summary(*game));
    std::map<std::string, std::string> bots;
    for (const std::string& side : game->info().sides.values) {
        if (const auto bot = query_value(call.request.target, side, ""); !bot.empty()) bots[side] = bot;
    }
    const Lineup lineup{.bots = bots_by_side(game->scenario(), bots), .umpire = call.asks("umpire")};
    // Alone, a player gets the dice that he would have had. Of two, the one who had the file must not know them.
    const bool fresh_dice = bots.empty() && !game->result();
    const auto key = fresh_dice ? std::optional(call.service.games.next_key()) : std::nullopt;
    return created(call.service.games.create(played_on(*game, key, lineup.bots), lineup));
}

Response post_play_on(const Call& call) {
    const auto [game, seat] = call.seated();
    const RequestBody body = call.body();
    call.service.host.require_may_start({.authorization = "Bearer " + (body.has("host") ? body.text("host") : "")});
    const Snapshot now = game->snapshot(seat);
    now.require_may_save();
    const Lineup lineup = lineup_in(body, now.game->scenario());
    const auto then = [&] {
        if (body.has("after")) return game_after(now, body.whole_number("after"));
        return body.has("step") ? game_at_step(now, body.whole_number("step")) : now.game->clone();
    }();
    if (then->result()) throw Refused("The game was over by then; choose an earlier step");
    return created(call.service.games.create(played_on(*then, call.service.games.next_key(), lineup.bots), lineup));
}

Response get_games(const Call& call) {
    if (!call.service.host.is_his(bearer_token(call.request)))
        throw Denied(Status::forbidden, "only the host's own link lists all games");
    // Few at a time, since every move waits while the store is read.
    constexpr std::size_t page = 50;
    JsonList games;
    for (auto listed = call.service.platform.storage.list(page, std::numeric_limits<std::int64_t>::max());
         !listed.empty(); listed = call.service.platform.storage.list(page, listed.back().number)) {
        for (const ListedGame& game : listed) games.add(listing_of(game));
    }
    return json_response(games);
}

/// Whether the token is this game's host's, or the whole server's.
bool hosts(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    return call.service.host.is_his(token) || digest(token) == call.service.platform.storage.host_hash(call.id);
}

std::shared_ptr<HostedGame> hosted_by_caller(const Call& call, const char* deed) {
    const bool allowed = hosts(call);
    auto game = call.service.games.find(call.id);
    if (!allowed) throw Denied(Status::forbidden, fmt::format("only the host may {}", deed));
    return game;
}

Response delete_game(const Call& call) {
    call.service.games.erase(hosted_by_caller(call, "delete a game"));
    return json_response(JsonObject());
}

Response post_pause(const Call& call) {
    const auto game = hosted_by_caller(call, "stop or restart the computer");
    const RequestBody body = call.body();
    if (!body.has("paused")) throw BadRequest(R"("paused" must be true or false)");
    admit_to_chat(call, Viewer::spectator);
    game->pause(body.flag("paused"));
    call.service.games.wake_computer(game);
    return json_response(JsonObject());
}

Response post_seat(const Call& call) {
    const auto game = hosted_by_caller(call, "make a new link");
    const Viewer seat = game->seat_named(call.body().text("seat"));
    const std::string token = new_token();
    game->reissue(seat, digest(token));
    return json_response({{"token", token}});
}

Response post_computer(const Call& call) {
    const bool by_host = hosts(call);
    const auto game = call.service.games.find(call.id);
    const Viewer seat = by_host ? game->seat_named(call.body().text("seat")) : call.seated().seat;
    const Side side = game->owner_of(seat);
    const RequestBody body = call.body();
    admit_to_chat(call, seat);
    game->hand_over(side, body.has("bot") ? body.text("bot") : "", by_host);
    call.service.games.wake_computer(game);
    return json_response(JsonObject());
}

Response post_name(const Call& call) {
    const auto [game, seat] = call.seated();
    const Side side = game->owner_of(seat);
    game->rename(side, typed_line(call.body().text("name"), "A name", most_name_characters));
    return reply_response(game->reply(seat));
}

Response get_orders(const Call& call) {
    const auto [game, seat] = call.seated();
    return json_response(game->orders(game->owner_of(seat)));
}

Response post_orders(const Call& call) {
    const auto [game, seat] = call.seated();
    const Side side = game->owner_of(seat);
    game->give_orders(side, call.body().texts("orders"));
    call.service.games.wake_computer(game);
    return json_response(game->orders(side));
}

Response get_chat(const Call& call) {
    constexpr std::size_t page = 200;
    static_cast<void>(call.seated());
    std::vector<ChatLine> stored =
        call.service.platform.storage.chat(call.id, query_count(call.request.target, "after"), page + 1);
    const bool more = stored.size() > page;
    if (more) stored.pop_back();
    JsonList lines;
    for (const ChatLine& line : stored) {
        lines.add({{"n", line.number},
                   {"time", line.time},
                   {"seat", null_if_empty(line.seat)},
                   {"player", line.player},
                   {"text", line.text}});
    }
    return json_response({{"lines", lines}, {"more", more}});
}

Response post_chat(const Call& call) {
    const auto [game, seat] = call.seated();
    const std::string text = typed_line(call.body().text("text"), "A line of chat", most_chat_characters);
    if (text.empty()) throw Refused("There is nothing to send");
    admit_to_chat(call, seat);
    game->say(seat, text);
    return json_response(JsonObject());
}

}  // namespace

std::vector<Route> seat_routes() {
    return {
        {"GET", "/api/games", get_games, 10, Queue::short_jobs},
        {"POST", "/api/games", post_game},
        {"POST", saves_path, post_save, 25, Queue::records},
        {"DELETE", "/api/games/*", delete_game, 10, Queue::records},
        {"POST", "/api/games/*/seats", post_seat},
        {"POST", "/api/games/*/computer", post_computer},
        {"POST", "/api/games/*/pause", post_pause},
        {"POST", "/api/games/*/name", post_name},
        {"GET", "/api/games/*/orders", get_orders},
        {"POST", "/api/games/*/orders", post_orders},
        {"GET", "/api/games/*/chat", get_chat},
        {"POST", "/api/games/*/chat", post_chat},
        {"POST", "/api/games/*/play-on", post_play_on, 25, Queue::records},
    };
}

}  // namespace vedette::service
