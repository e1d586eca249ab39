#include "server/site.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/stopped.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "server/address.hpp"
#include "server/client.hpp"
#include "server/listings.hpp"
#include "server/request_body.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::string_view events_path = "/api/games/*/events";
constexpr std::string_view saves_path = "/api/saves";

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

std::string preview_text(const Scenario& scenario) {
    return json_line({{"board", scenario.preview()}});
}

/// Kept, since every visit to the front page asks for several.
std::string built_in_preview(const std::string& id) {
    static std::mutex mutex;
    static std::map<std::string, std::string> made;
    std::unique_lock lock(mutex);
    if (made.contains(id)) return made.at(id);
    lock.unlock();
    std::string text = preview_text(*open_scenario(id));
    lock.lock();
    return made[id] = std::move(text);
}

/// So that even the first visitor does not wait for the scenarios to be read.
void prepare_front_page(const std::stop_token& stop) {
    static_cast<void>(Shelf({}).list());
    for (const std::string& id : built_in_scenarios()) {
        throw_if_stopped(stop);
        built_in_preview(id);
    }
}

}  // namespace

struct Site::Route {
    std::string_view method;
    std::string_view path;
    Response (Site::*answer)(const Call&);
    /// What it counts for against its caller's rate.
    int weight = 1;
    /// For anything that may take longer than a move.
    std::optional<Queue> queue;
};

RequestBody Site::Call::body() const {
    require_json(request);
    return RequestBody(request.body);
}

Site::Site(Settings settings)
    : settings_(std::move(settings)),
      shelf_(settings_.scenario_folder),
      host_(settings_),
      host_hash_(host_.store().server_hash()),
      desktop_hash_(host_.store().desktop_hash()) {
    if (settings_.new_host_link || (settings_.beyond_loopback && host_hash_.empty())) {
        new_host_token_ = new_token();
        host_hash_ = digest(new_host_token_);
        host_.store().set_server_hash(host_hash_);
    }
    if (settings_.opens_browser) desktop_token_ = new_token();
    if (settings_.opens_browser || settings_.new_host_link) {
        desktop_hash_ = settings_.opens_browser ? digest(desktop_token_) : "";
        host_.store().set_desktop_hash(desktop_hash_);
    }
    // After any games that are waiting to be taken up, and before a browser can have started.
    executor().run(Queue::errands, prepare_front_page, {}, std::chrono::milliseconds(300));
}

std::size_t Site::body_limit(const Request& request) const {
    if (request.target.starts_with("/api/workshop/") && may_start(request)) return max_draft_bytes;
    const bool upload = request.target.substr(0, request.target.find('?')) == saves_path;
    return upload && may_start(request) ? max_upload_bytes : max_request_bytes;
}

void Site::admit(const Request& request, int units) {
    std::string caller = request.peer;
    bool local = is_loopback(caller);
    if (local && settings_.behind_proxy && !request.forwarded_for.empty()) {
        // Only the last name is the proxy's own word.
        caller = request.forwarded_for.substr(request.forwarded_for.find_last_of(", ") + 1);
        local = false;
    }
    if (!(local ? own_machine_ : others_).admits(caller, units))
        throw Denied(Status::too_many_requests, "too many requests; wait a moment");
}

bool Site::is_host(std::string_view token) const {
    const std::string hash = digest(token);
    return hash == host_hash_ || hash == desktop_hash_;
}

bool Site::comes_from_host(const Request& request) const {
    try {
        return is_host(bearer_token(request));
    } catch (const Denied&) {
        return false;
    }
}

bool Site::may_start(const Request& request) const {
    return !settings_.beyond_loopback || comes_from_host(request);
}

void Site::require_leave_to_start(const Request& request) const {
    if (may_start(request)) return;
    throw Denied(request.authorization.empty() ? Status::unauthorized : Status::forbidden,
                 "only the host may start games and studies here: open the host's own link first");
}

Response Site::answer(const Request& request) {
    return safely([&] {
        require_own_site(request, settings_);
        return dispatch(request);
    });
}

std::shared_ptr<HostedGame> Site::events_of(const Request& request) {
    require_own_site(request, settings_);
    admit(request, 1);
    const std::optional<std::string> id = fit(events_path, path_parts(request.target));
    if (!id) throw Denied(Status::not_found, "there is no WebSocket at this address");
    return host_.find(*id);
}

Response Site::dispatch(const Request& request) {
    static const std::vector<Route> routes{
        {"GET", "/", &Site::get_page, 1, Queue::errands},
        {"GET", "/*", &Site::get_page, 1, Queue::errands},
        {"GET", "/api/server", &Site::get_server},
        {"GET", "/api/scenarios", &Site::get_scenarios, 10, Queue::errands},
        {"GET", "/api/scenarios/*/preview", &Site::get_preview, 10, Queue::errands},
        {"GET", "/api/rules", &Site::get_rules, 10, Queue::errands},
        {"GET", "/api/games", &Site::get_games, 10, Queue::errands},
        {"POST", "/api/games", &Site::post_game},
        {"POST", saves_path, &Site::post_save, 25, Queue::records},
        {"GET", "/api/games/*", &Site::get_game},
        {"DELETE", "/api/games/*", &Site::delete_game, 10, Queue::records},
        {"GET", "/api/games/*/summary", &Site::get_summary, 1, Queue::errands},
        {"GET", "/api/games/*/log", &Site::get_log},
        {"GET", events_path, &Site::get_events},
        {"POST", "/api/games/*/actions", &Site::post_action},
        {"POST", "/api/games/*/preview", &Site::post_preview},
        {"POST", "/api/games/*/hint", &Site::post_hint},
        {"POST", "/api/games/*/undo", &Site::post_undo},
        {"POST", "/api/games/*/resign", &Site::post_resign},
        {"POST", "/api/games/*/request", &Site::post_request, 10, Queue::errands},
        {"POST", "/api/games/*/consent", &Site::post_consent, 10, Queue::errands},
        {"GET", "/api/games/*/edit", &Site::get_edit},
        {"POST", "/api/games/*/edit", &Site::post_edit, 5, Queue::errands},
        {"POST", "/api/games/*/seats", &Site::post_seat},
        {"POST", "/api/games/*/computer", &Site::post_computer},
        {"POST", "/api/games/*/pause", &Site::post_pause},
        {"POST", "/api/games/*/name", &Site::post_name},
        {"GET", "/api/games/*/orders", &Site::get_orders},
        {"POST", "/api/games/*/orders", &Site::post_orders},
        {"GET", "/api/games/*/chat", &Site::get_chat},
        {"POST", "/api/games/*/chat", &Site::post_chat},
        {"GET", "/api/games/*/luck", &Site::get_luck, 10, Queue::records},
        {"GET", "/api/games/*/save", &Site::get_save, 25, Queue::records},
        {"GET", "/api/games/*/report", &Site::get_battle_report, 100, Queue::records},
        {"POST", "/api/games/*/replay", &Site::post_frame, 3, Queue::records},
        {"POST", "/api/games/*/play-on", &Site::post_play_on, 25, Queue::records},
        {"POST", "/api/scenarios/*/questions", &Site::post_questions, 10, Queue::errands},
        {"POST", "/api/scenarios/*/ask", &Site::post_ask, 5, Queue::errands},
        {"POST", "/api/scenarios/*/sheets", &Site::post_sheets, 10, Queue::errands},
        {"GET", "/api/scenarios/*/numbers", &Site::get_numbers, 10, Queue::errands},
        {"GET", "/api/workshop/files", &Site::get_files, 10, Queue::checks},
        {"GET", "/api/workshop/sources/*", &Site::get_source, 10, Queue::errands},
        {"POST", "/api/workshop/check", &Site::post_check, 10, Queue::checks},
        {"POST", "/api/workshop/drafts", &Site::post_draft, 10, Queue::checks},
        {"POST", "/api/studies", &Site::post_study, 10, Queue::checks},
        {"GET", "/api/studies/*", &Site::get_study, 1, Queue::errands},
        {"POST", "/api/studies/*/cancel", &Site::post_cancel, 1, Queue::errands},
        {"GET", "/api/studies/*/csv", &Site::get_csv, 25, Queue::reports},
        {"GET", "/api/studies/*/report", &Site::get_report, 25, Queue::reports},
        {"POST", "/api/studies/*/replay", &Site::post_replay, 3, Queue::records},
    };
    const std::vector<std::string> path = path_parts(request.target);
    const std::string method = request.method == "HEAD" ? "GET" : request.method;
    std::string methods;
    for (const Route& route : routes) {
        const std::optional<std::string> id = fit(route.path, path);
        if (!id) continue;
        if (route.method == method) {
            admit(request, route.weight);
            const auto work = [this, &route, &request, id](const std::stop_token& stop) {
                return (this->*route.answer)({request, *id, stop});
            };
            if (route.path.starts_with("/api/games/") && !host_.has_loaded(*id)) return later(Queue::loads, work);
            return route.queue ? later(*route.queue, work) : work({});
        }
        methods += fmt::format("{}{}", methods.empty() ? "" : ", ", route.method);
    }
    admit(request, 1);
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

Response Site::get_server(const Call& call) {
    return {.body = json_line({{"address", settings_.address},
                               {"beyond_loopback", settings_.beyond_loopback},
                               {"may_start", may_start(call.request)},
                               {"host", comes_from_host(call.request)}})};
}

Response Site::get_scenarios(const Call& /*call*/) {
    return {.body = json_line(shelf_.list()), .reusable = true};
}

Response Site::get_preview(const Call& call) {
    static const std::vector<std::string> built_in = built_in_scenarios();
    if (std::ranges::count(built_in, call.id) > 0) return {.body = built_in_preview(call.id), .reusable = true};
    try {
        return {.body = preview_text(*shelf_.open(call.id, {})), .reusable = true};
    } catch (const BadName& error) {
        throw Denied(Status::not_found, error.what());
    }
}

Response Site::get_rules(const Call& /*call*/) {
    return {.body = json_line(rules_json(rulebook())), .reusable = true};
}

// NOLINTEND(readability-make-member-function-const)

}  // namespace vedette::server
