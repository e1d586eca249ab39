#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/net/asio.hpp"

namespace vedette::server {

struct Feed;
using service::HostedGame;

/// What a request for a game's events has asked for in its query; see docs/server.md.
struct Subscription {
    /// Throws BadRequest.
    explicit Subscription(std::string_view target);

    bool chat;
    bool gzip;
    /// In seconds; 0 for none.
    std::size_t heartbeat;
    std::string page;
};

/// The open WebSockets. It is for the network's thread.
class Feeds {
public:
    using Held = std::vector<std::shared_ptr<Feed>>;

    /// Accepts the socket, and sends it its seat's news until it closes.
    awaitable<void> run(asio::thread_pool* workers, beast::tcp_stream stream, Message upgrade,
                        std::shared_ptr<HostedGame> game, Subscription wanted);

    /// Holds back replies from the sockets of the page that made this request, whose answer may be one of them.
    Held hold(const Request& request);
    /// Lets them go on, from after the revision that the page has now been given.
    static void release(const Held& held, std::uint64_t revision);

private:
    /// By page and token, so that only a seat's holder can keep its news back.
    std::multimap<std::pair<std::string, std::string>, std::weak_ptr<Feed>> by_page_;
};

}  // namespace vedette::server
