#pragma once

#include <memory>
#include <string_view>

#include "game/game.hpp"
#include "server/request_body.hpp"

namespace vedette::cli {

/// The engine protocol: one game, and a reply to each line of JSON.
class Engine {
public:
    explicit Engine(double effort) : effort_(effort) {}

    /// A refusal is a reply too.
    Json answer(std::string_view line);

private:
    /// Gives what the request adds to the reply.
    Json obey(const RequestBody& request);
    void start(const RequestBody& request);
    Game& game();
    Side side(const RequestBody& request) { return game().info().side_named(request.text("side")); }
    Viewer viewer(const RequestBody& request) { return game().info().viewer_named(request.text("side")); }

    double effort_;
    std::unique_ptr<Game> game_;
};

}  // namespace vedette::cli
