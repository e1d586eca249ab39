#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/hint_queue.hpp"
#include "server/host.hpp"
#include "server/http.hpp"
#include "server/laboratory.hpp"
#include "server/request_body.hpp"
#include "server/shelf.hpp"

namespace vedette::server {

struct Settings {
    std::filesystem::path data_folder;
    /// These two may be empty.
    std::filesystem::path scenario_folder;
    std::filesystem::path client_folder;
    /// The host names to answer to, besides `localhost` and addresses.
    std::vector<std::string> names;
    std::optional<std::uint64_t> seed;
    /// What the searching bots' budgets are multiplied by, hints too.
    double effort = 1;
};

/// Every route of the server, with no network in it. Threads may share it.
class Site {
public:
    /// Throws BadFile.
    explicit Site(Settings settings);

    /// Any failure becomes an error response, after thought too.
    Response answer(const Request& request);
    /// The game whose events a request for a WebSocket names. Throws what response_to_exception() answers.
    std::shared_ptr<HostedGame> events_of(const Request& request);

private:
    /// `id` is what the route's `*` stood for.
    struct Call {
        const Request& request;
        std::string id;

        /// Throws unless it is a JSON object.
        [[nodiscard]] RequestBody body() const;
    };
    struct Route;

    Response dispatch(const Request& request);
    template <class Move>
    Response player_moves(const Call& call, Move move);

    Response get_page(const Call& call);
    Response get_scenarios(const Call& call);
    Response get_preview(const Call& call);
    Response get_rules(const Call& call);
    Response post_game(const Call& call);
    Response get_game(const Call& call);
    Response get_log(const Call& call);
    Response get_events(const Call& call);
    Response post_action(const Call& call);
    Response post_preview(const Call& call);
    Response post_hint(const Call& call);
    Response post_undo(const Call& call);
    Response post_resign(const Call& call);
    Response get_numbers(const Call& call);
    Response post_study(const Call& call);
    Response get_study(const Call& call);
    Response post_cancel(const Call& call);
    Response get_csv(const Call& call);
    Response get_report(const Call& call);
    Response post_replay(const Call& call);

    Settings settings_;
    Shelf shelf_;
    Host host_;
    HintQueue hints_;
    Laboratory laboratory_;
};

}  // namespace vedette::server
