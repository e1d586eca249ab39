#include "service/service.hpp"

#include <chrono>
#include <utility>

#include "service/routes/route.hpp"

namespace vedette::service {
namespace {

using Path = std::vector<std::string>;

/// If the path fits the pattern, the part that its `*` stands for.
std::optional<std::string> fit(const Path& pattern, const Path& path) {
    if (pattern.size() != path.size()) return std::nullopt;
    std::string id;
    for (std::size_t index = 0; index < path.size(); ++index) {
        if (pattern[index] == "*") {
            id = path[index];
        } else if (pattern[index] != path[index]) {
            return std::nullopt;
        }
    }
    return id;
}

struct Match {
    /// Null if there is none, and then `methods` lists any that the path does take.
    const Route* route = nullptr;
    std::string id;
    std::string methods;
};

Match match_for(const Request& request) {
    static const std::vector<std::pair<Path, Route>> routes = [] {
        std::vector<std::pair<Path, Route>> all;
        for (const auto some :
             {game_routes, seat_routes, page_routes, record_routes, companion_routes, workshop_routes, study_routes}) {
            for (const Route& route : some()) all.emplace_back(path_parts(route.path), route);
        }
        return all;
    }();
    const Path path = path_parts(request.target);
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    Match match;
    for (const auto& [pattern, route] : routes) {
        const std::optional<std::string> id = fit(pattern, path);
        if (id && route.method == method) return {&route, *id};
        if (id) match.methods.append(match.methods.empty() ? "" : ", ").append(route.method);
    }
    return match;
}

Response no_route(const Match& match) {
    if (match.methods.empty()) return error_response(Status::not_found, "there is no such route");
    Response response = error_response(Status::method_not_allowed, "this route takes " + match.methods);
    response.headers.emplace_back("Allow", match.methods);
    return response;
}

}  // namespace

RequestBody Call::body(std::size_t most_bytes) const {
    require_json(request);
    return RequestBody(request.body, most_bytes);
}

Seated Call::seated() const {
    const std::string_view token = bearer_token(request);
    const auto game = service.games.find(id);
    return {game, game->seat_for(token)};
}

int cost_of(const Request& request) {
    const Route* route = match_for(request).route;
    return route == nullptr ? 1 : route->cost;
}

Service::Service(Platform its_platform, Settings its_settings)
    : platform(std::move(its_platform)),
      settings(std::move(its_settings)),
      scenarios(settings.scenario_folder),
      host(platform.storage, settings),
      games(platform, settings),
      studies(platform),
      reviews(platform, settings.effort) {}

void Service::start() {
    for (const std::string& id : platform.storage.awaiting_computer()) games.wake_computer(games.find(id));
    // The delay lets those games go first, and ends before a browser can have started.
    platform.executor.run(Queue::short_jobs, prepare_front_page, {}, std::chrono::milliseconds(300));
}

std::size_t Service::body_limit(const Request& request) const {
    if (request.target.starts_with("/api/workshop/") && host.may_start(request)) return max_draft_bytes;
    const bool upload = request.target.substr(0, request.target.find('?')) == saves_path;
    return upload && host.may_start(request) ? max_upload_bytes : max_request_bytes;
}

Response Service::answer(const Request& request) {
    return safely([&] {
        const Match match = match_for(request);
        if (match.route == nullptr) return no_route(match);
        const Route& route = *match.route;
        const auto work = [this, &route, &request, id = match.id](const std::stop_token& stop) {
            return route.answer({*this, request, id, stop});
        };
        auto queue = route.path.starts_with("/api/games/") ? games.queue_for(match.id) : std::nullopt;
        if (route.queue && queue != Queue::loads) queue = route.queue;
        return queue ? later(*queue, work) : work({});
    });
}

std::shared_ptr<HostedGame> Service::events_of(const Request& request) {
    const std::optional<std::string> id = fit(path_parts(events_path), path_parts(request.target));
    if (!id) throw Denied(Status::not_found, "there is no WebSocket at this address");
    return games.find(*id);
}

}  // namespace vedette::service
