#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/archivist.hpp"
#include "server/gate.hpp"
#include "server/hint_queue.hpp"
#include "server/host.hpp"
#include "server/http.hpp"
#include "server/laboratory.hpp"
#include "server/request_body.hpp"
#include "server/settings.hpp"
#include "server/shelf.hpp"

namespace vedette::server {

/// Every route of the server, with no network in it. Threads may share it.
class Site {
public:
    /// Throws BadFile.
    explicit Site(Settings settings);

    static constexpr std::size_t max_upload_bytes = std::size_t{16} << 20U;
    /// Room for the longest scenario file, with JSON's escapes.
    static constexpr std::size_t max_draft_bytes = std::size_t{3} << 20U;

    /// The token of the host's link, if it has just been made. It is stored only as a hash.
    [[nodiscard]] const std::string& new_host_token() const { return new_host_token_; }
    /// A host's token for this machine's browser, if the settings ask for one. It lasts until the next is made.
    [[nodiscard]] const std::string& desktop_token() const { return desktop_token_; }
    /// What a response's `after_thought` is to run on. It must be stopped before the site goes, if it has been used.
    service::Executor& executor() { return host_.executor(); }
    /// How long a body may be, judged by the headers alone. It never waits.
    [[nodiscard]] std::size_t body_limit(const Request& request) const;
    /// Any failure becomes an error response, after thought too. The request must outlive the thought.
    Response answer(const Request& request);
    /// The game whose events a request for a WebSocket names. Throws what response_to_exception() answers.
    std::shared_ptr<HostedGame> events_of(const Request& request);

private:
    /// `id` is what the route's `*` stood for.
    struct Call {
        const Request& request;
        std::string id;
        /// It stops a route that has a queue.
        std::stop_token stop;

        /// Throws unless it is a JSON object.
        [[nodiscard]] RequestBody body() const;
    };
    struct Route;
    struct Seated {
        std::shared_ptr<HostedGame> game;
        Viewer seat;
    };

    Response dispatch(const Request& request);
    void admit(const Request& request, int units);
    [[nodiscard]] bool is_host(std::string_view token) const;
    [[nodiscard]] bool comes_from_host(const Request& request) const;
    [[nodiscard]] bool may_start(const Request& request) const;
    void require_leave_to_start(const Request& request) const;
    void admit_to_chat(const Call& call, Viewer seat);
    bool hosts(const Call& call);
    std::shared_ptr<HostedGame> hosted_by_caller(const Call& call, const char* deed);
    Seated seated(const Call& call);
    template <class Move>
    Response player_moves(const Call& call, Side (HostedGame::*entitled)(Viewer), Move move);

    Response get_page(const Call& call);
    Response get_server(const Call& call);
    Response get_scenarios(const Call& call);
    Response get_preview(const Call& call);
    Response get_rules(const Call& call);

    // game_routes.cpp
    Response get_game(const Call& call);
    Response get_summary(const Call& call);
    Response get_log(const Call& call);
    Response get_events(const Call& call);
    Response post_action(const Call& call);
    Response post_preview(const Call& call);
    Response post_hint(const Call& call);
    Response post_undo(const Call& call);
    Response post_resign(const Call& call);
    Response post_request(const Call& call);
    Response post_consent(const Call& call);
    Response get_edit(const Call& call);
    Response post_edit(const Call& call);

    // seat_routes.cpp
    Response post_game(const Call& call);
    Response post_save(const Call& call);
    Response post_play_on(const Call& call);
    Response get_games(const Call& call);
    Response delete_game(const Call& call);
    Response post_pause(const Call& call);
    Response post_seat(const Call& call);
    Response post_computer(const Call& call);
    Response post_name(const Call& call);
    Response get_orders(const Call& call);
    Response post_orders(const Call& call);
    Response get_chat(const Call& call);
    Response post_chat(const Call& call);

    // record_routes.cpp
    Response get_luck(const Call& call);
    Response get_save(const Call& call);
    Response get_battle_report(const Call& call);
    Response post_frame(const Call& call);

    // study_routes.cpp
    Response get_numbers(const Call& call);
    Response post_study(const Call& call);
    Response get_study(const Call& call);
    Response post_cancel(const Call& call);
    Response get_csv(const Call& call);
    Response get_report(const Call& call);
    Response post_replay(const Call& call);
    Response post_questions(const Call& call);
    Response post_ask(const Call& call);
    Response post_sheets(const Call& call);

    // workshop_routes.cpp
    Response get_files(const Call& call);
    Response get_source(const Call& call);
    Response post_check(const Call& call);
    Response post_draft(const Call& call);

    Settings settings_;
    Shelf shelf_;
    Host host_;
    std::string host_hash_;
    std::string new_host_token_;
    std::string desktop_hash_;
    std::string desktop_token_;
    Gate own_machine_{2000, 20'000};
    Gate others_{100, 2000};
    Gate chat_{1, 20};
    HintQueue hints_;
    Laboratory laboratory_{host_.executor()};
};

}  // namespace vedette::server
