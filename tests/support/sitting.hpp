#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <functional>
#include <string>
#include <thread>

#include "core/rng.hpp"
#include "service/request.hpp"
#include "support/reading.hpp"
#include "support/temp_folder.hpp"

/// What the tests of the service and of the server share.
namespace vedette::service {

using test::TempFolder;
using testing::HasSubstr;

/// Waits for another thread or process. The time limit only keeps a failure from hanging.
inline bool eventually(const std::function<bool()>& holds) {
    for (int tries = 0; tries < 30'000; ++tries) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

struct Answer {
    int status = 0;
    Json body;
};

/// Does at once whatever the response leaves for later.
inline Answer finish(Response response) {
    while (response.deferred) response = response.deferred({});
    return {.status = static_cast<int>(response.status),
            .body = response.content_type == "application/json" ? parsed_text(response.body) : Json(response.body)};
}

/// Plays one game through the routes, by whatever carries a request.
class Sitting {
public:
    using Send = std::function<Answer(const Request&)>;

    explicit Sitting(const Send& send, const Json& setup = {{"scenario", "hex-skirmish"}})
        : Sitting(send, send(request("POST", "/api/games", "", setup))) {}
    /// From the answer to any request that makes a game.
    Sitting(Send send, const Answer& made) : send_(std::move(send)) {
        EXPECT_EQ(made.status, 201) << made.body;
        path = "/api/games/" + made.body.at("id").get<std::string>();
        tokens = made.body.at("seats");
        host = made.body.at("host");
    }

    static Request request(const std::string& method, const std::string& target, const std::string& token = "",
                           const Json& body = nullptr) {
        return {.method = method,
                .target = target,
                .host = "127.0.0.1:8812",
                .authorization = token.empty() ? "" : "Bearer " + token,
                .content_type = "application/json; charset=utf-8",
                .body = body.is_null() ? "" : body.dump()};
    }

    Answer get(const std::string& seat, const std::string& route = "") {
        return send_(request("GET", path + route, tokens.at(seat)));
    }
    Answer post(const std::string& seat, const std::string& route, const Json& body) {
        return send_(request("POST", path + route, tokens.at(seat), body));
    }
    Json reply(const std::string& seat) { return get(seat).body; }
    std::string to_act() { return reply("spectator").at("to_act"); }
    std::string waiting() { return to_act() == "french" ? "russian" : "french"; }

    /// The body that takes the first action offered to the seat.
    Json first_move(const std::string& seat) {
        const Json now = reply(seat);
        return {{"revision", now.at("revision")}, {"action", now.at("view").at("actions").at(0).at("action")}};
    }
    Answer step() {
        const std::string seat = to_act();
        return post(seat, "/actions", first_move(seat));
    }

    /// Posts with the seat's present revision.
    Answer move(const std::string& seat, const std::string& route, Json body = Json::object()) {
        body["revision"] = reply(seat).at("revision");
        return post(seat, route, body);
    }
    /// Steps until an action rolls dice, and gives the seat that took it.
    std::string step_to_a_roll() {
        for (;;) {
            const std::string seat = to_act();
            const Json before = get(seat, "/luck").body;
            const Json offers = reply(seat).at("view").at("actions");
            move(seat, "/actions", {{"action", offers.at(picks_.below(offers.size())).at("action")}});
            if (get(seat, "/luck").body != before) return seat;
        }
    }

    std::string path;
    std::map<std::string, std::string> tokens;
    std::string host;

private:
    Send send_;
    Rng picks_{1};
};

}  // namespace vedette::service
