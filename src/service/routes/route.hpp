#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/request_body.hpp"
#include "service/service.hpp"

namespace vedette::service {

struct Seated {
    std::shared_ptr<HostedGame> game;
    Viewer seat;
};

/// A request, on its way to the route that answers it.
struct Call {
    Service& service;
    const Request& request;
    /// What the route's `*` stood for.
    std::string id;
    /// It stops a route that has a queue.
    std::stop_token stop;

    /// Throws unless it is a JSON object.
    [[nodiscard]] RequestBody body(std::size_t most_bytes = max_request_bytes) const;
    /// The game of that id, and the seat that the caller's token is for. Throws Denied.
    [[nodiscard]] Seated seated() const;
    /// Whether the query has `NAME=yes`.
    [[nodiscard]] bool asks(std::string_view name) const { return query_value(request.target, name, "no") == "yes"; }
};

struct Route {
    std::string_view method;
    std::string_view path;
    Response (*answer)(const Call&);
    /// What it counts for against its caller's rate.
    int cost = 1;
    /// For anything that may take longer than a move.
    std::optional<Queue> queue;
};

inline constexpr std::string_view events_path = "/api/games/*/events";
inline constexpr std::string_view saves_path = "/api/saves";

/// Each is at the end of the file of its name. docs/server.md describes them.
std::vector<Route> page_routes();
std::vector<Route> game_routes();
std::vector<Route> seat_routes();
std::vector<Route> record_routes();
std::vector<Route> companion_routes();
std::vector<Route> workshop_routes();
std::vector<Route> study_routes();

/// So that even the first visitor does not wait for the scenarios to be read.
void prepare_front_page(const std::stop_token& stop);

inline Response reply_response(const Reply& reply) {
    return {.body = reply->text, .revision = reply->revision};
}

}  // namespace vedette::service
