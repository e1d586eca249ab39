#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/outputs.hpp"
#include "formats/read/request_body.hpp"
#include "game/game.hpp"

namespace vedette::cli {

/// The engine protocol: one game, and a reply to each line of JSON.
class Engine {
public:
    /// `force` is as if every `save` asked for it.
    explicit Engine(double effort, bool force = false) : effort_(effort), force_(force) {}

    /// A refusal is a reply too.
    JsonObject answer(std::string_view line);

private:
    /// Gives what the request adds to the reply.
    JsonObject obey(const RequestBody& request);
    void start(const RequestBody& request);
    /// Gives the actions that were taken.
    std::vector<std::string> follow(const RequestBody& request);
    void save(const RequestBody& request);
    Game& game();
    Side side(const RequestBody& request) { return game().info().side_named(request.text("side")); }
    Viewer viewer(const RequestBody& request) { return game().info().viewer_named(request.text("side")); }

    double effort_;
    bool force_;
    std::unique_ptr<Game> game_;
    /// The last suggestion, until the game changes. If it is the next action, its bot keeps what it remembered.
    Move suggested_;
    Saves saves_;
};

}  // namespace vedette::cli
