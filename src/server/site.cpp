#include "server/site.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "server/client.hpp"
#include "server/listings.hpp"
#include "server/request_body.hpp"

namespace vedette::server {
namespace {

constexpr std::string_view events_path = "/api/games/*/events";

/// If the path fits the pattern, the part that its `*` stands for.
std::optional<std::string> fit(std::string_view pattern, const std::vector<std::string>& path) {
    const std::vector<std::string> wanted = path_parts(pattern);
    if (wanted.size() != path.size()) return std::nullopt;
    std::string id;
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (wanted[index] == "*") {
            id = path[index];
        } else if (wanted[index] != path[index]) {
            return std::nullopt;
        }
    }
    return id;
}

void add_safety_headers(Response& response) {
    response.headers.insert(
        response.headers.end(),
        {{"Content-Security-Policy",
          "default-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; "
          "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "same-origin"},
         {"Cache-Control", "no-store"}});
}

Response safely(const std::function<Response()>& answer) {
    Response response;
    try {
        response = answer();
    } catch (const std::exception&) {
        response = response_to_exception();
    }
    add_safety_headers(response);
    return response;
}

}  // namespace

struct Site::Route {
    std::string_view method;
    std::string_view path;
    Response (Site::*answer)(const Call&);
};

RequestBody Site::Call::body() const {
    require_json(request);
    return RequestBody(request.body);
}

Site::Site(Settings settings)
    : settings_(std::move(settings)),
      shelf_(settings_.scenario_folder),
      host_(settings_.data_folder, settings_.seed, settings_.effort) {}

Response Site::answer(const Request& request) {
    return safely([&] {
        require_own_site(request, settings_.names);
        return dispatch(request);
    });
}

std::shared_ptr<HostedGame> Site::events_of(const Request& request) {
    require_own_site(request, settings_.names);
    const std::optional<std::string> id = fit(events_path, path_parts(request.target));
    if (!id) throw Denied(Status::not_found, "there is no WebSocket at this address");
    return host_.find(*id);
}

Response Site::dispatch(const Request& request) {
    static const std::vector<Route> routes{
        {"GET", "/", &Site::get_page},
        {"GET", "/*", &Site::get_page},
        {"GET", "/api/scenarios", &Site::get_scenarios},
        {"GET", "/api/scenarios/*/preview", &Site::get_preview},
        {"GET", "/api/rules", &Site::get_rules},
        {"POST", "/api/games", &Site::post_game},
        {"GET", "/api/games/*", &Site::get_game},
        {"GET", "/api/games/*/log", &Site::get_log},
        {"GET", events_path, &Site::get_events},
        {"POST", "/api/games/*/actions", &Site::post_action},
        {"POST", "/api/games/*/preview", &Site::post_preview},
        {"POST", "/api/games/*/hint", &Site::post_hint},
        {"POST", "/api/games/*/undo", &Site::post_undo},
        {"POST", "/api/games/*/resign", &Site::post_resign},
        {"GET", "/api/scenarios/*/numbers", &Site::get_numbers},
        {"POST", "/api/studies", &Site::post_study},
        {"GET", "/api/studies/*", &Site::get_study},
        {"POST", "/api/studies/*/cancel", &Site::post_cancel},
        {"GET", "/api/studies/*/csv", &Site::get_csv},
        {"GET", "/api/studies/*/report", &Site::get_report},
        {"POST", "/api/studies/*/replay", &Site::post_replay},
    };
    const std::vector<std::string> path = path_parts(request.target);
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    std::string methods;
    for (const Route& route : routes) {
        const std::optional<std::string> id = fit(route.path, path);
        if (!id) continue;
        if (route.method == method) return (this->*route.answer)({.request = request, .id = *id});
        methods += fmt::format("{}{}", methods.empty() ? "" : ", ", route.method);
    }
    if (methods.empty()) throw Denied(Status::not_found, "there is no such route");
    Response response = error_response(Status::method_not_allowed, "this route takes " + methods);
    response.headers.emplace_back("Allow", methods);
    return response;
}

// The table of routes needs one type for all of these, whether or not they change the site.
// NOLINTBEGIN(readability-make-member-function-const)

Response Site::get_page(const Call& call) {
    return client_file(call.id.empty() ? "index.html" : call.id, settings_.client_folder);
}

Response Site::get_scenarios(const Call& /*call*/) {
    return {.body = json_line(shelf_.list())};
}

Response Site::get_preview(const Call& call) {
    try {
        return {.body = json_line({{"board", shelf_.open(call.id, {})->preview()}})};
    } catch (const BadName& error) {
        throw Denied(Status::not_found, error.what());
    }
}

Response Site::get_rules(const Call& /*call*/) {
    return {.body = json_line(rules_json(rulebook()))};
}

Response Site::post_game(const Call& call) {
    const RequestBody body = call.body();
    const auto scenario = shelf_.open(body.text("scenario"), body.texts("options"));
    const NewGame made = host_.create(*scenario, bots_by_side(*scenario, body.texts("bots")));
    return {.status = Status::created, .body = json_line({{"id", made.id}, {"seats", made.tokens}})};
}

Response Site::get_game(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    const auto game = host_.find(call.id);
    return {.body = *game->reply(game->seat_for(token))};
}

Response Site::get_log(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    const auto game = host_.find(call.id);
    const Viewer seat = game->seat_for(token);
    const std::string_view digits = query_value(call.request.target, "after", "0");
    std::uint32_t after = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), after);
    if (error != std::errc() || end != digits.data() + digits.size()) {
        throw BadRequest(R"("after" must be a whole number, 0 or more)");
    }
    return {.body = json_line(game->log_page(seat, after))};
}

Response Site::post_preview(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    const auto game = host_.find(call.id);
    const Side side = game->player_in(game->seat_for(token));
    return {.body = json_line(game->preview(side, call.body().text("action")))};
}

Response Site::post_hint(const Call& call) {
    const std::string_view token = bearer_token(call.request);
    const auto game = host_.find(call.id);
    const Side side = game->player_in(game->seat_for(token));
    const std::uint64_t revision = call.body().whole_number("revision");
    game->check_decision(side, revision);
    return {.after_thought = [game, revision, effort = settings_.effort, place = hints_.join(game->id(), side)] {
        return safely([&] { return Response{.body = json_line(game->hint(place->side, revision, effort))}; });
    }};
}

Response Site::get_events(const Call& /*call*/) {
    throw Denied(Status::upgrade_required, "open this address as a WebSocket");
}

// NOLINTEND(readability-make-member-function-const)

template <class Move>
Response Site::player_moves(const Call& call, Move move) {
    const std::string_view token = bearer_token(call.request);
    const auto game = host_.find(call.id);
    const Side side = game->player_in(game->seat_for(token));
    const RequestBody body = call.body();
    const Reply reply = move(*game, side, body.whole_number("revision"), body);
    host_.wake_computer(game);
    return {.body = *reply};
}

Response Site::post_action(const Call& call) {
    return player_moves(call, [](HostedGame& game, Side side, std::uint64_t revision, const RequestBody& body) {
        return game.act(side, revision, body.text("action"));
    });
}

Response Site::post_undo(const Call& call) {
    return player_moves(call, [](HostedGame& game, Side side, std::uint64_t revision, const RequestBody&) {
        return game.undo(side, revision);
    });
}

Response Site::post_resign(const Call& call) {
    return player_moves(call, [](HostedGame& game, Side side, std::uint64_t revision, const RequestBody&) {
        return game.resign(side, revision);
    });
}

}  // namespace vedette::server
