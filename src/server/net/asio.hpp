// For this folder alone: Beast and Asio are slow to compile.
#pragma once

// Boost 1.74's awaitable.hpp needs <utility> and does not include it.
#include <utility>

// Nor does it know that Clang, and so clang-tidy, has standard coroutines.
#ifdef __clang__
#define BOOST_ASIO_HAS_CO_AWAIT 1
#define BOOST_ASIO_HAS_STD_COROUTINE 1
#endif

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>
#include <functional>
#include <optional>

#include "server/site.hpp"

namespace vedette::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using Message = http::request<http::string_body>;

inline awaitable<void> call_now(const std::function<void()>* work) {
    (*work)();
    co_return;
}

/// Gives the answer to what the work threw, if anything.
inline awaitable<std::optional<Response>> on_worker(asio::thread_pool* pool, std::function<void()> work) {
    std::optional<Response> failure;
    const std::function<void()> guarded = [&] {
        try {
            work();
        } catch (const std::exception&) {
            failure = service::response_to_exception();
        }
    };
    co_await asio::co_spawn(pool->get_executor(), call_now(&guarded), use_awaitable);
    co_return failure;
}

}  // namespace vedette::server
