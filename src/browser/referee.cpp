#include "browser/referee.hpp"

#include <chrono>
#include <nlohmann/json.hpp>
#include <utility>

#include "browser/client_files.hpp"
#include "browser/port.hpp"
#include "service/log_error.hpp"
#include "service/tokens.hpp"

namespace vedette::browser {
namespace {

service::Settings settings_in(const Json& start) {
    service::Settings settings{.effort = start.value("effort", 1.0)};
    if (start.contains("seed")) settings.seed = start.at("seed").get<std::uint64_t>();
    return settings;
}

/// Whoever has the page is the host, by a token that it chooses.
service::Storage& with_host(service::Storage& storage, const Json& start) {
    storage.set_token_hash(service::HostToken::link, service::digest(start.at("host").get<std::string>()));
    return storage;
}

}  // namespace

Referee::Referee(const Json& start)
    : thinker_(executor_, start.at("cores")),
      service_({with_host(storage_, start), executor_, thinker_, [](const service::Reminder&) {}}, settings_in(start)) {
}

void Referee::receive(const Json& head, std::string_view body) {
    try {
        carry_out(head, body);
    } catch (const std::exception& error) {
        // As when a stored game is damaged. It is then not found, and the others can still be played.
        service::log_error(error.what());
    }
    std::optional<std::int64_t> milliseconds;
    if (const auto rest = executor_.rest()) milliseconds = std::chrono::ceil<std::chrono::milliseconds>(*rest).count();
    send({{"is", "rest"}, {"milliseconds", milliseconds}});
}

void Referee::carry_out(const Json& head, std::string_view body) {
    const std::string kind = head.at("is");
    const std::uint32_t id = head.value("id", 0U);
    const std::string game = head.value("game", "");
    if (kind == "step") executor_.step();
    if (kind == "file") add_client_file(head.at("name"), body);
    if (kind == "request") request(head, body);
    if (kind == "watch") watch(id, game, head.at("token"));
    if (kind == "progress") executor_.take_progress(id, head.at("share"));
    if (kind == "done") executor_.take_answer(id, head.value("failed", false), body);
    if (kind == "list") storage_.take_list(body);
    if (kind == "end") {
        if (const auto asked = asked_.extract(id)) asked.mapped()->abort.request_stop();
        watches_.erase(id);
    }
    if (kind == "forget" || kind == "adopt") {
        service_.games.forget(game);
        storage_.forget(game);
    }
    if (kind == "adopt") storage_.adopt(game, body);
}

void Referee::request(const Json& head, std::string_view body) {
    const std::uint32_t id = head.at("id");
    const auto asked = asked_[id] = std::make_shared<Asked>();
    asked->request = {.method = head.at("method"),
                      .target = head.at("target"),
                      .authorization = head.at("authorization"),
                      .content_type = head.at("content_type")};
    const std::size_t limit = service_.body_limit(asked->request);
    if (body.size() > limit) return respond(id, asked, service::too_large_response(limit));
    asked->request.body = body;
    respond(id, asked, service_.answer(asked->request));
}

void Referee::respond(std::uint32_t id, const std::shared_ptr<Asked>& asked, service::Response response) {
    if (response.deferred) {
        const auto job = [this, id, asked, answer = std::move(response.deferred)](const std::stop_token& stop) {
            respond(id, asked, answer(stop));
        };
        return executor_.run(response.queue, job, asked->abort.get_token());
    }
    std::map<std::string, std::string> headers(response.headers.begin(), response.headers.end());
    headers["Content-Type"] = response.content_type;
    send({{"is", "response"}, {"id", id}, {"status", static_cast<int>(response.status)}, {"headers", headers}},
         response.body);
    asked_.erase(id);
}

/// The computer plays only in games that have been opened, or every tab would play them all.
void Referee::watch(std::uint32_t id, const std::string& game, const std::string& token) {
    const auto push = [id](std::string_view news) { send({{"is", "push"}, {"id", id}}, news); };
    const auto close = [id] { send({{"is", "closed"}, {"id", id}}); };
    const auto watcher = std::make_shared<service::Watcher>(
        service::Watcher{.replied = [push](const service::Reply& reply) { push(reply->text); },
                         .chatted = [push](std::size_t lines) { push(JsonObject{{"chat", lines}}.text()); },
                         .dismissed = [close](service::Dismissal /*why*/) { close(); }});
    try {
        const auto hosted = service_.games.find(game);
        hosted->watch(token, watcher);
        watches_[id] = {hosted, watcher};
        service_.games.wake_computer(hosted);
    } catch (const std::exception&) {
        // As with a WebSocket, the page learns why by asking for the game.
        close();
    }
}

}  // namespace vedette::browser
