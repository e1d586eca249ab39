// The only file that includes Beast and Asio, which are slow to compile.
#include "server/net/listener.hpp"

// Boost 1.74's awaitable.hpp needs <utility> and does not include it.
#include <utility>

// Nor does it know that Clang, and so clang-tidy, has standard coroutines.
#ifdef __clang__
#define BOOST_ASIO_HAS_CO_AWAIT 1
#define BOOST_ASIO_HAS_STD_COROUTINE 1
#endif

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <chrono>
#include <csignal>
#include <deque>
#include <memory>
#include <optional>
#include <thread>

#include "server/address.hpp"
#include "server/net/doorway.hpp"
#include "server/request_body.hpp"

namespace vedette::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using namespace std::chrono_literals;
using Message = http::request<http::string_body>;

constexpr std::uint32_t max_header_bytes = 16'384;
constexpr std::size_t max_socket_message_bytes = 1024;
/// A reader that falls further behind than this misses the oldest replies; each is whole, so it loses nothing.
constexpr std::size_t max_waiting_pushes = 32;
constexpr auto request_time = 30s;
constexpr auto token_time = 10s;
constexpr auto silent_socket_time = 60s;

/// More than the cores, since they wait for the disk together; but with many more, moves slow one another down.
std::size_t worker_threads() {
    return std::clamp(2 * std::thread::hardware_concurrency(), 4U, 12U);
}

/// One thread does all the network's work. Whatever takes a lock or waits for the disk goes to the workers, hints
/// to an adviser, and saves, reports and replays to a clerk.
struct Services {
    Site& site;
    asio::thread_pool& workers;
    asio::thread_pool& adviser;
    asio::thread_pool& clerk;
};

awaitable<void> call(const std::function<void()>* work) {
    (*work)();
    co_return;
}

/// Gives the answer to what the work threw, if anything.
awaitable<std::optional<Response>> on_worker(asio::thread_pool* pool, std::function<void()> work) {
    std::optional<Response> failure;
    const std::function<void()> guarded = [&] {
        try {
            work();
        } catch (const std::exception&) {
            failure = response_to_exception();
        }
    };
    co_await asio::co_spawn(pool->get_executor(), call(&guarded), use_awaitable);
    co_return failure;
}

/// A WebSocket and the replies that wait to be sent on it.
struct Feed {
    explicit Feed(beast::tcp_stream stream) : socket(std::move(stream)), bell(socket.get_executor()) {}

    websocket::stream<beast::tcp_stream, false> socket;
    asio::steady_timer bell;
    /// A null one says that the token is revoked.
    std::deque<Reply> waiting;
    /// The number of lines of chat, until it has been sent.
    std::optional<std::size_t> chat;
    bool closed = false;
};

std::shared_ptr<Watcher> watcher_for(const std::shared_ptr<Feed>& feed, bool with_chat) {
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
    if (with_chat) watcher->chatted = [tell](std::size_t lines) { tell([lines](Feed& open) { open.chat = lines; }); };
    return watcher;
}

websocket::close_reason reason_to_close(Status status) {
    if (status == Status::forbidden) return {websocket::close_code::policy_error, "not a token of this game"};
    if (status == Status::too_many_requests) return {websocket::close_code::try_again_later, "too many at this seat"};
    return {websocket::close_code::internal_error, "the game cannot be opened"};
}

awaitable<void> push_replies(std::shared_ptr<Feed> feed) {
    while (!feed->closed) {
        if (!feed->waiting.empty()) {
            const Reply reply = std::move(feed->waiting.front());
            feed->waiting.pop_front();
            if (!reply) {
                const websocket::close_reason reason = reason_to_close(Status::forbidden);
                co_await feed->socket.async_close(reason, use_awaitable);
                co_return;
            }
            co_await feed->socket.async_write(asio::buffer(*reply), use_awaitable);
        } else if (feed->chat) {
            const std::string news = fmt::format(R"({{"chat":{}}})", *std::exchange(feed->chat, std::nullopt));
            co_await feed->socket.async_write(asio::buffer(news), use_awaitable);
        } else {
            beast::error_code rung;
            feed->bell.expires_at(asio::steady_timer::time_point::max());
            co_await feed->bell.async_wait(asio::redirect_error(use_awaitable, rung));
        }
    }
}

/// Reading answers pings and notices the end. Messages mean nothing, and a stream of them ends it too.
awaitable<beast::error_code> read_to_the_end(Feed* feed) {
    Gate chatter(10, 100);
    const std::string caller;
    beast::flat_buffer buffer;
    beast::error_code error;
    while (!error && chatter.admits(caller, 1)) {
        buffer.clear();
        co_await feed->socket.async_read(buffer, asio::redirect_error(use_awaitable, error));
    }
    co_return error;
}

awaitable<void> run_feed(Services services, std::shared_ptr<Feed> feed, Message upgrade,
                         std::shared_ptr<HostedGame> game) {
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
    co_await socket.async_accept(upgrade, use_awaitable);

    asio::steady_timer deadline(socket.get_executor(), token_time);
    deadline.async_wait([feed](const beast::error_code& cancelled) {
        if (!cancelled) feed->socket.next_layer().close();
    });
    beast::flat_buffer buffer;
    co_await socket.async_read(buffer, use_awaitable);
    deadline.cancel();

    const std::string token = beast::buffers_to_string(buffer.data());
    const std::string target(upgrade.target());
    std::shared_ptr<Watcher> watcher = watcher_for(feed, query_value(target, "chat", "no") == "yes");
    Viewer seat{};
    const std::function<void()> sit_down = [&] { seat = game->watch(token, watcher); };
    const std::optional<Response> failure = co_await on_worker(&services.workers, sit_down);
    if (failure) {
        const websocket::close_reason reason = reason_to_close(failure->status);
        co_await socket.async_close(reason, use_awaitable);
        co_return;
    }

    asio::co_spawn(socket.get_executor(), push_replies(feed), asio::detached);
    const beast::error_code ending = co_await read_to_the_end(feed.get());
    watcher.reset();
    feed->closed = true;
    feed->bell.cancel();
    socket.next_layer().close();
    const std::function<void()> miss = [&] { game->lost_touch(seat); };
    if (ending == beast::error::timeout) co_await on_worker(&services.workers, miss);
}

/// Without its body.
Request plain_request(const Message& message, const std::string& peer) {
    const auto text = [](beast::string_view view) { return std::string(view.data(), view.size()); };
    std::string forwarded_for;
    for (const auto& field : message) {
        if (beast::iequals(field.name_string(), "X-Forwarded-For")) forwarded_for = text(field.value());
    }
    return {.method = text(message.method_string()),
            .target = text(message.target()),
            .host = text(message[http::field::host]),
            .origin = text(message[http::field::origin]),
            .authorization = text(message[http::field::authorization]),
            .content_type = text(message[http::field::content_type]),
            .peer = peer,
            .forwarded_for = forwarded_for};
}

http::response<http::string_body> wire_response(Response response, const Message& request, bool keep_alive) {
    http::response<http::string_body> message;
    message.version(request.version());
    message.result(static_cast<unsigned>(response.status));
    message.set(http::field::content_type, response.content_type);
    for (const auto& [name, value] : response.headers) message.set(name, value);
    message.keep_alive(keep_alive);
    message.content_length(response.body.size());
    if (request.method() != http::verb::head) message.body() = std::move(response.body);
    return message;
}

/// Nothing, if the connection has merely ended or fallen silent.
std::optional<Response> answer_to_unreadable(const beast::error_code& error, std::size_t body_limit) {
    if (error == http::error::body_limit) {
        return error_response(Status::too_large, fmt::format("a body may hold at most {} bytes", body_limit));
    }
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
        return error_response(Status::headers_too_large,
                              fmt::format("headers may hold at most {} bytes", max_header_bytes));
    }
    const bool in_parsing = error.category() == make_error_code(http::error::bad_method).category();
    if (!in_parsing || error == http::error::end_of_stream) return std::nullopt;
    return error_response(Status::bad_request, "the request is not HTTP: " + error.message());
}

/// Closing with bytes unread would reset the connection, and the client might never see the answer.
awaitable<void> linger(beast::tcp_stream* stream) {
    stream->socket().shutdown(tcp::socket::shutdown_send);
    stream->expires_after(2s);
    std::string unread(max_request_bytes, '\0');
    for (;;) co_await stream->async_read_some(asio::buffer(unread), use_awaitable);
}

/// A network error ends the coroutine by an exception, and with it the connection and its pass.
awaitable<void> converse(Services services, beast::tcp_stream stream, std::string peer,
                         [[maybe_unused]] std::shared_ptr<void> pass) {
    stream.socket().set_option(tcp::no_delay(true));
    beast::flat_buffer buffer(max_header_bytes + max_request_bytes);
    for (bool keep_alive = true; keep_alive;) {
        http::request_parser<http::string_body> parser;
        parser.header_limit(max_header_bytes);
        parser.body_limit(Site::max_upload_bytes);
        stream.expires_after(request_time);
        beast::error_code error;
        co_await http::async_read_header(stream, buffer, parser, asio::redirect_error(use_awaitable, error));
        Request request = plain_request(parser.get(), peer);
        const std::size_t body_limit = services.site.body_limit(request);
        // The parser holds only a chunked body to a limit that is set after the header.
        if (!error && parser.content_length().value_or(0) > body_limit) error = http::error::body_limit;
        parser.body_limit(body_limit);
        if (!error) co_await http::async_read(stream, buffer, parser, asio::redirect_error(use_awaitable, error));
        Message message = parser.release();
        request.body = std::move(message.body());
        keep_alive = !error && message.keep_alive();

        std::optional<Response> response;
        if (error) {
            response = answer_to_unreadable(error, body_limit);
        } else if (websocket::is_upgrade(message)) {
            std::shared_ptr<HostedGame> game;
            const std::function<void()> find = [&] { game = services.site.events_of(request); };
            response = co_await on_worker(&services.workers, find);
            if (game) {
                const auto feed = std::make_shared<Feed>(std::move(stream));
                co_await run_feed(services, feed, message, game);
                co_return;
            }
        } else {
            const std::function<void()> answer = [&] { response = services.site.answer(request); };
            co_await on_worker(&services.workers, answer);
            const std::function<void()> think = [&] { response = response->after_thought(); };
            if (response && response->after_thought) {
                asio::thread_pool* desk = response->desk == Desk::clerk ? &services.clerk : &services.adviser;
                co_await on_worker(desk, think);
            }
        }
        if (!response) co_return;

        auto reply = wire_response(std::move(*response), message, keep_alive);
        stream.expires_after(request_time);
        co_await http::async_write(stream, reply, use_awaitable);
    }
    co_await linger(&stream);
}

awaitable<void> accept_all(Services services, tcp::acceptor* acceptor, Doorway* doorway) {
    asio::steady_timer pause(acceptor->get_executor());
    for (;;) {
        beast::error_code error;
        tcp::socket socket(acceptor->get_executor());
        co_await acceptor->async_accept(socket, asio::redirect_error(use_awaitable, error));
        if (error) {
            // Out of file descriptors, most likely: some will come free.
            pause.expires_after(100ms);
            co_await pause.async_wait(use_awaitable);
            continue;
        }
        const std::string peer = socket.remote_endpoint(error).address().to_string();
        std::shared_ptr<void> pass = doorway->enter(peer);
        if (pass) {
            asio::co_spawn(acceptor->get_executor(),
                           converse(services, beast::tcp_stream(std::move(socket)), peer, std::move(pass)),
                           asio::detached);
            continue;
        }
        // A new socket's buffer takes this at once.
        constexpr std::string_view full =
            "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nContent-Length: 32\r\n"
            "Connection: close\r\n\r\n{\"error\":\"too many connections\"}";
        socket.send(asio::buffer(full), 0, error);
    }
}

tcp::acceptor listen_on(asio::io_context& network, const std::string& host, std::uint16_t port) {
    try {
        const auto found = tcp::resolver(network).resolve(host, std::to_string(port), tcp::resolver::passive);
        return {network, found.begin()->endpoint()};
    } catch (const beast::system_error& error) {
        if (error.code() == asio::error::address_in_use) {
            throw std::runtime_error(
                fmt::format("port {} is in use, perhaps by a Vedette that is already running. Stop it, or choose "
                            "another with --port",
                            port));
        }
        throw std::runtime_error(fmt::format("cannot listen on {} port {}: {}", host, port, error.code().message()));
    }
}

}  // namespace

void serve(const std::string& host, std::uint16_t port, Settings settings,
           const std::function<void(const Ready&)>& ready) {
    // The order matters when they go: workers and the computer's threads post to the network until they have stopped.
    Doorway doorway;
    asio::io_context network;
    tcp::acceptor acceptor = listen_on(network, host, port);
    const tcp::endpoint bound = acceptor.local_endpoint();
    const auto address_of = [&](const std::string& name) {
        return fmt::format("http://{}:{}/", name.find(':') == std::string::npos ? name : "[" + name + "]",
                           bound.port());
    };
    settings.behind_proxy = !settings.address.empty();
    settings.beyond_loopback = settings.behind_proxy || !bound.address().is_loopback();
    if (!settings.behind_proxy)
        settings.address = address_of(bound.address().is_unspecified() ? network_address() : host);

    Site site(settings);
    asio::thread_pool workers(worker_threads());
    asio::thread_pool adviser(1);
    asio::thread_pool clerk(1);
    asio::post(adviser, think_at_low_priority);
    asio::post(clerk, work_behind_moves);

    asio::signal_set signals(network, SIGINT, SIGTERM, SIGHUP);
    signals.async_wait([&](const beast::error_code&, int) { network.stop(); });
    asio::co_spawn(network, accept_all({site, workers, adviser, clerk}, &acceptor, &doorway), asio::detached);

    ready({address_of(host), settings.beyond_loopback ? settings.address : "", site.new_host_token()});
    network.run();
    for (asio::thread_pool* desk : {&adviser, &clerk}) desk->stop();
    for (asio::thread_pool* pool : {&adviser, &clerk, &workers}) pool->join();
}

}  // namespace vedette::server
