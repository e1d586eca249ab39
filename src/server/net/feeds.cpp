#include "server/net/feeds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <deque>

#include "formats/read/request_body.hpp"
#include "server/delivery.hpp"
#include "service/rate_limit.hpp"

namespace vedette::server {

namespace websocket = beast::websocket;
using service::Dismissal, service::query_count, service::query_value, service::Reply, service::Watcher;

/// A WebSocket and the news that waits to be sent on it.
struct Feed {
    Feed(beast::tcp_stream stream, Subscription asked)
        : socket(std::move(stream)), bell(socket.get_executor()), wanted(std::move(asked)) {}

    websocket::stream<beast::tcp_stream, false> socket;
    asio::steady_timer bell;
    Subscription wanted;
    std::deque<Reply> waiting;
    /// The number of lines of chat, until it has been sent.
    std::optional<std::size_t> chat;
    std::optional<Dismissal> dismissal;
    /// The latest that its page has been given, here or in an answer.
    std::uint64_t revision = 0;
    /// Its page's requests that have not been answered.
    int holds = 0;
    bool closed = false;
};

namespace {

constexpr std::size_t max_socket_message_bytes = 1024;
/// A reader that falls further behind than this misses the oldest replies; each is whole, so it loses nothing.
constexpr std::size_t max_waiting_pushes = 32;
constexpr std::size_t longest_heartbeat = 60;
constexpr std::chrono::seconds token_time{10};
constexpr std::chrono::seconds silent_socket_time{60};

std::shared_ptr<Watcher> watcher_for(const std::shared_ptr<Feed>& feed) {
    const auto tell = [weak = std::weak_ptr(feed), network = feed->bell.get_executor()](const auto& change) {
        asio::post(network, [weak, change] {
            const std::shared_ptr<Feed> open = weak.lock();
            if (!open) return;
            change(*open);
            open->bell.cancel();
        });
    };
    auto watcher = std::make_shared<Watcher>();
    watcher->replied = [tell](const Reply& reply) {
        tell([reply](Feed& open) {
            if (open.waiting.size() == max_waiting_pushes) open.waiting.pop_front();
            open.waiting.push_back(reply);
        });
    };
    watcher->dismissed = [tell](Dismissal why) { tell([why](Feed& open) { open.dismissal = why; }); };
    if (feed->wanted.chat)
        watcher->chatted = [tell](std::size_t lines) { tell([lines](Feed& open) { open.chat = lines; }); };
    return watcher;
}

websocket::close_reason reason_to_close(Dismissal why) {
    if (why == Dismissal::replaced) return {websocket::close_code::policy_error, "replaced"};
    return {websocket::close_code::policy_error, "deleted"};
}

websocket::close_reason reason_to_close(Status status) {
    if (status == Status::not_found) return reason_to_close(Dismissal::deleted);
    if (status == Status::forbidden) return {websocket::close_code::policy_error, "not a token of this game"};
    if (status == Status::too_many_requests) return {websocket::close_code::try_again_later, "too many at this seat"};
    return {websocket::close_code::internal_error, "the game cannot be opened"};
}

std::string one_member(std::string_view name, std::uint64_t number) {
    return JsonObject{{name, number}}.text();
}

awaitable<void> push_news(asio::thread_pool* workers, std::shared_ptr<Feed> feed) {
    using Clock = asio::steady_timer::clock_type;
    const auto next_beat = [seconds = feed->wanted.heartbeat] {
        return seconds == 0 ? Clock::time_point::max() : Clock::now() + std::chrono::seconds(seconds);
    };
    for (Clock::time_point beat = next_beat(); !feed->closed;) {
        Reply reply;
        std::string made;
        bool binary = false;
        if (!feed->waiting.empty() && feed->holds == 0) {
            reply = std::move(feed->waiting.front());
            feed->waiting.pop_front();
            feed->revision = reply->revision;
            const std::function<void()> compress = [&] {
                made = gzipped(reply->text);
                binary = true;
            };
            if (feed->wanted.gzip) co_await on_worker(workers, compress);
        } else if (feed->dismissal) {
            const websocket::close_reason reason = reason_to_close(*feed->dismissal);
            co_await feed->socket.async_close(reason, use_awaitable);
            co_return;
        } else if (feed->chat) {
            made = one_member("chat", *feed->chat);
            feed->chat.reset();
        } else if (Clock::now() >= beat) {
            made = one_member("heartbeat", feed->revision);
        } else {
            beast::error_code rung;
            feed->bell.expires_at(beat);
            co_await feed->bell.async_wait(asio::redirect_error(use_awaitable, rung));
            continue;
        }
        feed->socket.binary(binary);
        const std::string& message = made.empty() ? reply->text : made;
        co_await feed->socket.async_write(asio::buffer(message), use_awaitable);
        beat = next_beat();
    }
}

/// Reading answers pings and notices the end. Messages mean nothing, and a stream of them ends it too.
awaitable<beast::error_code> read_to_the_end(Feed* feed) {
    service::RateLimit chatter(10, 100);
    const std::string caller;
    beast::flat_buffer buffer;
    beast::error_code error;
    while (!error && chatter.admits(caller, 1)) {
        buffer.clear();
        co_await feed->socket.async_read(buffer, asio::redirect_error(use_awaitable, error));
    }
    co_return error;
}

/// Gives the first message, which is a token.
awaitable<std::string> accept_socket(std::shared_ptr<Feed> feed, const Message* upgrade) {
    auto& socket = feed->socket;
    socket.next_layer().expires_never();
    websocket::stream_base::timeout limits{};
    limits.handshake_timeout = token_time;
    limits.idle_timeout = silent_socket_time;
    limits.keep_alive_pings = true;
    socket.set_option(limits);
    // In pieces of the usual 4 KB, a reply would take fifty writes.
    socket.auto_fragment(false);
    socket.read_message_max(max_socket_message_bytes);
    co_await socket.async_accept(*upgrade, use_awaitable);

    asio::steady_timer deadline(socket.get_executor(), token_time);
    deadline.async_wait([feed](const beast::error_code& cancelled) {
        if (!cancelled) feed->socket.next_layer().close();
    });
    beast::flat_buffer buffer;
    co_await socket.async_read(buffer, use_awaitable);
    deadline.cancel();
    co_return beast::buffers_to_string(buffer.data());
}

}  // namespace

Subscription::Subscription(std::string_view target)
    : chat(query_value(target, "chat", "no") == "yes"),
      gzip(query_value(target, "gzip", "no") == "yes"),
      heartbeat(query_count(target, "heartbeat")),
      page(query_value(target, "page", "")) {
    if (heartbeat > longest_heartbeat)
        throw BadRequest(fmt::format(R"("heartbeat" may be at most {} seconds)", longest_heartbeat));
}

awaitable<void> Feeds::run(asio::thread_pool* workers, beast::tcp_stream stream, Message upgrade,
                           std::shared_ptr<HostedGame> game, Subscription wanted) {
    const auto feed = std::make_shared<Feed>(std::move(stream), std::move(wanted));
    const std::string token = co_await accept_socket(feed, &upgrade);

    std::shared_ptr<Watcher> watcher = watcher_for(feed);
    Viewer seat{};
    const std::function<void()> sit_down = [&] {
        try {
            seat = game->watch(token, watcher);
        } catch (const service::LinkReplaced&) {
            seat = Viewer::spectator;
            watcher->dismissed(Dismissal::replaced);
        }
    };
    const std::optional<Response> failure = co_await on_worker(workers, sit_down);
    if (failure) {
        const websocket::close_reason reason = reason_to_close(failure->status);
        co_await feed->socket.async_close(reason, use_awaitable);
        co_return;
    }

    const auto listed = by_page_.emplace(std::pair(feed->wanted.page, "Bearer " + token), feed);
    asio::co_spawn(feed->socket.get_executor(), push_news(workers, feed), asio::detached);
    const beast::error_code ending = co_await read_to_the_end(feed.get());
    by_page_.erase(listed);
    watcher.reset();
    feed->closed = true;
    feed->bell.cancel();
    feed->socket.next_layer().close();
    const std::function<void()> miss = [&] { game->lost_touch(seat); };
    if (ending == beast::error::timeout) co_await on_worker(workers, miss);
}

Feeds::Held Feeds::hold(const Request& request) {
    Held held;
    const std::string page(query_value(request.target, "page", ""));
    if (page.empty()) return held;
    for (auto [each, end] = by_page_.equal_range({page, request.authorization}); each != end; ++each)
        ++held.emplace_back(each->second)->holds;
    return held;
}

void Feeds::release(const Held& held, std::uint64_t revision) {
    for (const std::shared_ptr<Feed>& feed : held) {
        std::erase_if(feed->waiting, [&](const Reply& reply) { return reply->revision <= revision; });
        feed->revision = std::max(feed->revision, revision);
        --feed->holds;
        feed->bell.cancel();
    }
}

}  // namespace vedette::server
