#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "server/site.hpp"

namespace vedette::server {

/// Serves HTTP and WebSocket until SIGINT, SIGTERM or SIGHUP. Once it listens it calls `ready` with its address,
/// `http://HOST:PORT/`; port 0 picks a free one. Throws std::runtime_error, in plain words, if it cannot start.
void serve(const std::string& host, std::uint16_t port, const Settings& settings,
           const std::function<void(const std::string&)>& ready);

}  // namespace vedette::server
