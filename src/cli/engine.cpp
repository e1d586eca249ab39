#include "cli/engine.hpp"

#include <fmt/format.h>

#include "game/catalogue.hpp"
#include "game/standing_orders.hpp"

namespace vedette::cli {

JsonObject Engine::answer(std::string_view line) {
    try {
        const JsonObject more = obey(RequestBody(line));
        return JsonObject{{"ok", true}}.add(status_json(game())).add(more);
    } catch (const std::exception& error) {
        return {{"ok", false}, {"error", error.what()}};
    }
}

JsonObject Engine::obey(const RequestBody& request) {
    const std::string op = request.text("op");
    if (op == "view") return {{"view", game().view(viewer(request))}};
    if (op == "preview") return {{"offer", game().preview(side(request), request.text("action"))}};
    if (op == "suggest") return {{"action", (suggested_ = game().suggest(request.text("bot"), effort_)).action}};
    if (op == "hint") return {{"hint", game().hint(side(request), effort_)}};
    if (op == "editable") return game().editable(viewer(request)).json();
    if (op == "follow") return {{"actions", follow(request)}};
    if (op == "new") {
        start(request);
    } else if (op == "act") {
        const std::string action = request.text("action");
        game().act(side(request), action == suggested_.action ? suggested_ : Move{action});
    } else if (op == "edit") {
        game().edit(side(request), request.text("edit"));
    } else if (op == "undo") {
        game().undo(side(request));
    } else if (op == "resign") {
        game().resign(side(request));
    } else if (op == "save") {
        save(request);
        return {};
    } else if (op == "load") {
        game_ = saves_.load(request.text("path"));
    } else {
        throw BadRequest(fmt::format(
            R"(there is no op "{}"; there are: new, view, preview, act, undo, resign, follow, suggest, hint, edit, )"
            "editable, save, load",
            op));
    }
    suggested_ = {};
    return {};
}

void Engine::start(const RequestBody& request) {
    const Key key = request.has("seed") ? Key::from_seed(request.whole_number("seed")) : Key::random();
    const Players players = request.flag("bots_only") ? Players::bots_only : Players::people;
    game_ = open_scenario(request.text("scenario"), request.texts("options"))
                ->start(key, players, {request.flag("real_dice")});
    saves_ = {};
}

std::vector<std::string> Engine::follow(const RequestBody& request) {
    const Side follower = side(request);
    const StandingOrders orders = amended(game().scenario(), {}, request.texts("orders"));
    std::vector<std::string> taken;
    while (game().to_act() == follower && game().follow(orders)) {
        taken.push_back(game().journal()[game().records()].action);
        suggested_ = {};
    }
    return taken;
}

void Engine::save(const RequestBody& request) {
    const std::string path = request.text("path");
    if (path.empty()) throw BadRequest(R"("path" must name a file)");
    try {
        saves_.write(path, game(), request.flag("force") || force_);
    } catch (const Occupied& refusal) {
        throw BadFile(fmt::format(R"({}, which in a request is "force": true)", refusal.what()));
    }
}

Game& Engine::game() {
    if (!game_) throw BadRequest(R"(there is no game yet; send "new" or "load" first)");
    return *game_;
}

}  // namespace vedette::cli
