// The routes that make games, and that deal with who sits at them.
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <limits>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "server/headings.hpp"
#include "server/site.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::ptrdiff_t most_name_characters = 40;
constexpr std::ptrdiff_t most_remark_characters = 1000;

/// One line that a person typed. JSON's parser has already seen that it is UTF-8.
std::string typed_line(std::string text, const char* what, std::ptrdiff_t most) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    boost::trim_if(text, [](char letter) { return letter == ' '; });
    const auto begins_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    if (std::ranges::count_if(text, begins_character) > most)
        throw Refused(fmt::format("{} may have at most {} characters", what, most));
    return text;
}

Company company_in(const RequestBody& body, const Scenario& scenario) {
    Company company{.bots = bots_by_side(scenario, body.texts("bots")), .umpire = body.flag("umpire")};
    for (const auto& [side, name] : body.texts("players"))
        company.players[scenario.info().side_named(side)] = typed_line(name, "A name", most_name_characters);
    return company;
}

Json listing_of(const ListedGame& game) {
    Json seats = Json::array();
    for (const Seat& seat : game.seats)
        seats.push_back({{"seat", seat.name}, {"player", seat.player}, {"bot", seat.bot}});
    return {{"id", game.id},  {"title", game.title},   {"created", game.created},
            {"seats", seats}, {"paused", game.paused}, {"thinking", game.computer_to_act}};
}

Response created(const NewGame& made) {
    return {.status = Status::created,
            .body = json_line({{"id", made.id}, {"seats", made.tokens}, {"host", made.host_token}})};
}

}  // namespace

Response Site::post_game(const Call& call) {
    require_leave_to_start(call.request);
    const RequestBody body = call.body();
    const auto scenario = shelf_.open(body.text("scenario"), body.texts("options"));
    const Company company = company_in(body, *scenario);
    const RealDice real_dice = RealDice::among(body.flag("real_dice"), company.bots);
    return created(host_.create(scenario->start(host_.next_key(), company.kind(), real_dice), company));
}

Response Site::post_save(const Call& call) {
    require_leave_to_start(call.request);
    require_json(call.request);
    std::unique_ptr<Game> game;
    try {
        game = parse_save(call.request.body);
    } catch (const BadFile& error) {
        throw Denied(Status::unprocessable, error.what());
    }
    if (query_value(call.request.target, "look", "no") == "yes") return {.body = json_line(game_heading(*game))};
    std::map<std::string, std::string> bots;
    for (const std::string& side : game->info().sides.values) {
        if (const auto bot = query_value(call.request.target, side, ""); !bot.empty()) bots[side] = bot;
    }
    const Company company{.bots = bots_by_side(game->scenario(), bots),
                          .umpire = query_value(call.request.target, "umpire", "no") == "yes"};
    // Alone, a player gets the dice that he would have had. Of two, the one who had the file must not know them.
    const bool fresh_dice = bots.empty() && !game->result();
    const auto key = fresh_dice ? std::optional(host_.next_key()) : std::nullopt;
    return created(host_.create(played_on(*game, key, company.bots), company));
}

Response Site::post_play_on(const Call& call) {
    const auto [game, seat] = seated(call);
    const RequestBody body = call.body();
    require_leave_to_start({.authorization = "Bearer " + (body.has("host") ? body.text("host") : "")});
    const Snapshot now = game->snapshot(seat);
    now.require_leave_to_save();
    const Company company = company_in(body, now.game->scenario());
    const auto then = body.has("step") ? game_at_step(now, body.whole_number("step")) : now.game->clone();
    if (then->result()) throw Refused("The game was over by then; choose an earlier step");
    return created(host_.create(played_on(*then, host_.next_key(), company.bots), company));
}

Response Site::get_games(const Call& call) {
    if (!is_host(bearer_token(call.request)))
        throw Denied(Status::forbidden, "only the host's own link lists all games");
    // Few at a time, since every move waits while the store is read.
    constexpr std::size_t page = 50;
    Json games = Json::array();
    for (auto listed = host_.store().list(page, std::numeric_limits<std::int64_t>::max()); !listed.empty();
         listed = host_.store().list(page, listed.back().number)) {
        for (const ListedGame& game : listed) games.push_back(listing_of(game));
    }
    return {.body = json_line(games)};
}

/// Whether the token is this game's host's, or the whole server's.
bool Site::hosts(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    return is_host(token) || digest(token) == host_.store().host_hash(call.id);
}

std::shared_ptr<HostedGame> Site::hosted_by_caller(const Call& call, const char* deed) {
    const bool allowed = hosts(call);
    auto game = host_.find(call.id);
    if (!allowed) throw Denied(Status::forbidden, fmt::format("only the host may {}", deed));
    return game;
}

Response Site::delete_game(const Call& call) {
    host_.erase(hosted_by_caller(call, "delete a game"));
    return {.body = "{}"};
}

Response Site::post_pause(const Call& call) {
    const auto game = hosted_by_caller(call, "stop or restart the computer");
    const RequestBody body = call.body();
    if (!body.has("paused")) throw BadRequest(R"("paused" must be true or false)");
    admit_to_chat(call, Viewer::spectator);
    game->pause(body.flag("paused"));
    host_.wake_computer(game);
    return {.body = "{}"};
}

Response Site::post_seat(const Call& call) {
    const auto game = hosted_by_caller(call, "make a new link");
    const Viewer seat = game->seat_named(call.body().text("seat"));
    const std::string token = new_token();
    game->reissue(seat, digest(token));
    return {.body = json_line({{"token", token}})};
}

/// A change of seat is announced in the chat, and so counts as a line of it.
void Site::admit_to_chat(const Call& call, Viewer seat) {
    if (!chat_.admits(fmt::format("{} {}", call.id, static_cast<int>(seat)), 1))
        throw Denied(Status::too_many_requests, "you are writing too fast; wait a moment");
}

Response Site::post_computer(const Call& call) {
    const bool by_host = hosts(call);
    const auto game = host_.find(call.id);
    const Viewer seat = by_host ? game->seat_named(call.body().text("seat")) : seated(call).seat;
    const Side side = game->owner_of(seat);
    const RequestBody body = call.body();
    admit_to_chat(call, seat);
    game->hand_over(side, body.has("bot") ? body.text("bot") : "", by_host);
    host_.wake_computer(game);
    return {.body = "{}"};
}

Response Site::post_name(const Call& call) {
    const auto [game, seat] = seated(call);
    const Side side = game->owner_of(seat);
    game->rename(side, typed_line(call.body().text("name"), "A name", most_name_characters));
    return {.body = *game->reply(seat)};
}

Response Site::get_orders(const Call& call) {
    const auto [game, seat] = seated(call);
    return {.body = json_line(game->orders(game->owner_of(seat)))};
}

Response Site::post_orders(const Call& call) {
    const auto [game, seat] = seated(call);
    const Side side = game->owner_of(seat);
    game->give_orders(side, call.body().texts("orders"));
    host_.wake_computer(game);
    return {.body = json_line(game->orders(side))};
}

Response Site::get_chat(const Call& call) {
    constexpr std::size_t page = 200;
    seated(call);
    std::vector<Remark> remarks = host_.store().chat(call.id, query_count(call.request.target, "after"), page + 1);
    const bool more = remarks.size() > page;
    if (more) remarks.pop_back();
    Json lines = Json::array();
    for (const Remark& remark : remarks) {
        lines.push_back({{"n", remark.number},
                         {"time", remark.time},
                         {"seat", remark.seat.empty() ? Json() : Json(remark.seat)},
                         {"player", remark.player},
                         {"text", remark.text}});
    }
    return {.body = json_line({{"lines", lines}, {"more", more}})};
}

Response Site::post_chat(const Call& call) {
    const auto [game, seat] = seated(call);
    const std::string text = typed_line(call.body().text("text"), "A line of chat", most_remark_characters);
    if (text.empty()) throw Refused("There is nothing to send");
    admit_to_chat(call, seat);
    game->say(seat, text);
    return {.body = "{}"};
}

}  // namespace vedette::server
