#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/site.hpp"

namespace vedette::server {

struct Ready {
    /// `http://HOST:PORT/`.
    std::string address;
    /// For this machine's browser, which keeps its games and drafts by address: loopback's, if that is listened on.
    std::string own_page;
    /// What links begin with. It is empty if only this machine can reach the server.
    std::string for_others;
    /// Empty unless it has just been made.
    std::string host_token;
    /// Empty unless the settings ask for one.
    std::string desktop_token;
};

/// Serves HTTP and WebSocket until SIGINT, SIGTERM or SIGHUP, and calls `ready` once it listens. Port 0 picks a free
/// one. An `address` in the settings is a proxy's. Throws std::runtime_error, in plain words, if it cannot start.
void serve(const std::string& host, std::uint16_t port, Settings settings,
           const std::function<void(const Ready&)>& ready);

}  // namespace vedette::server
