#include <fmt/core.h>

#include <cstdio>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "cli/commands/lines.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "server/request_body.hpp"

namespace vedette::cli {
namespace {

class Engine {
public:
    explicit Engine(double effort) : effort_(effort) {}

    Json answer(const std::string& line) {
        try {
            Json reply = obey(RequestBody(line));
            reply.update(status_json(game()));
            reply["ok"] = true;
            return reply;
        } catch (const std::exception& error) {
            return {{"ok", false}, {"error", error.what()}};
        }
    }

private:
    /// Gives what the request adds to the reply.
    Json obey(const RequestBody& request) {
        const std::string op = request.text("op");
        if (op == "view") return {{"view", game().view(viewer(request))}};
        if (op == "preview") return {{"offer", game().preview(side(request), request.text("action"))}};
        if (op == "suggest") return {{"action", game().suggest(request.text("bot"), effort_)}};
        if (op == "hint") return {{"hint", game().hint(side(request), effort_)}};
        if (op == "editable") return game().editable(viewer(request));
        if (op == "new") {
            start(request);
        } else if (op == "act") {
            game().act(side(request), request.text("action"));
        } else if (op == "edit") {
            game().edit(side(request), request.text("edit"));
        } else if (op == "undo") {
            game().undo(side(request));
        } else if (op == "resign") {
            game().resign(side(request));
        } else if (op == "save") {
            write_save(request.text("path"), game());
        } else if (op == "load") {
            game_ = read_save(request.text("path"));
        } else {
            throw BadRequest(fmt::format(
                R"(there is no op "{}"; there are: new, view, preview, act, undo, resign, suggest, hint, edit, )"
                "editable, save, load",
                op));
        }
        return Json::object();
    }

    void start(const RequestBody& request) {
        const Key key = request.has("seed") ? Key::from_seed(request.whole_number("seed")) : Key::random();
        const Players players = request.flag("bots_only") ? Players::bots_only : Players::people;
        game_ = open_scenario(request.text("scenario"), request.texts("options"))
                    ->start(key, players, {request.flag("real_dice")});
    }

    Game& game() {
        if (!game_) throw BadRequest(R"(there is no game yet; send "new" or "load" first)");
        return *game_;
    }

    Side side(const RequestBody& request) { return game().info().side_named(request.text("side")); }

    Viewer viewer(const RequestBody& request) { return game().info().viewer_named(request.text("side")); }

    double effort_;
    std::unique_ptr<Game> game_;
};

}  // namespace

Exit run(const EngineArguments& arguments) {
    Engine engine(arguments.effort);
    while (const std::optional<std::string> line = read_line(std::cin, max_request_bytes)) {
        print_json(engine.answer(*line));
        if (std::fflush(stdout) != 0) break;
    }
    return Exit::done;
}

}  // namespace vedette::cli
