#pragma once

#include <memory>

#include "service/games.hpp"
#include "service/hint_queue.hpp"
#include "service/host_link.hpp"
#include "service/rate_limit.hpp"
#include "service/request.hpp"
#include "service/reviews.hpp"
#include "service/scenario_library.hpp"
#include "service/studies.hpp"

namespace vedette::service {

inline constexpr std::size_t max_upload_bytes = std::size_t{16} << 20U;
/// Room for the longest scenario file, with JSON's escapes.
inline constexpr std::size_t max_draft_bytes = std::size_t{3} << 20U;

/// The whole application, with no network, database or thread of its own. It reads files only from the folders that
/// its settings name. Threads may share it.
class Service {
public:
    Service(Platform its_platform, Settings its_settings);
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    /// Stops the executor, whose jobs use all the rest.
    ~Service() { platform.executor.stop(); }

    /// Takes up every game in which the computer is to act.
    void start();
    /// How long a body may be, judged by the headers alone. It never waits.
    [[nodiscard]] std::size_t body_limit(const Request& request) const;
    /// Any failure becomes an error response, in a deferred answer too. The request must outlive that.
    Response answer(const Request& request);
    /// The game whose events a request for a WebSocket names. Throws what response_to_exception() answers.
    std::shared_ptr<HostedGame> events_of(const Request& request);

    // What the routes work with.
    const Platform platform;
    const Settings settings;
    ScenarioLibrary scenarios;
    const HostLink host;
    Games games;
    Studies studies;
    Reviews reviews;
    HintQueue hints;
    RateLimit chat{1, 20};
};

/// What a request counts for against its caller's rate. Throws BadRequest.
int cost_of(const Request& request);

}  // namespace vedette::service
