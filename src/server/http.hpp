#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/denied.hpp"

namespace vedette::server {

/// What the routes need of an HTTP request. A header that was not sent is empty.
struct Request {
    std::string method;
    std::string target;
    std::string host;
    std::string origin;
    std::string authorization;
    std::string content_type;
    std::string body;
    /// The caller's address, and what a proxy gave as `X-Forwarded-For`.
    std::string peer = "127.0.0.1";
    std::string forwarded_for;
};

/// Where work is done that must not hold up a move.
enum class Desk : std::uint8_t { adviser, clerk };

struct Response {
    Status status = Status::ok;
    std::string body;
    std::string content_type = "application/json";
    std::vector<std::pair<std::string, std::string>> headers;
    /// If set, the true answer is what this returns. It takes time, so it is for that desk's thread.
    std::function<Response()> after_thought;
    Desk desk = Desk::adviser;
};

/// `{"error": message}`.
Response error_response(Status status, std::string_view message);

/// A file to be saved. `name` must be plain ASCII with no quotes.
Response download(std::string body, const char* type, const std::string& name);

/// The answer to the exception that is being handled.
Response response_to_exception();

/// The answer, or else the one to what it throws, with the headers that every response has.
Response safely(const std::function<Response()>& answer);

/// The parts of the target's path, decoded: `/api/games/7?x=1` gives `api`, `games`, `7`. Throws BadRequest.
std::vector<std::string> path_parts(std::string_view target);

/// The value of a query parameter, or `otherwise`.
std::string_view query_value(std::string_view target, std::string_view name, std::string_view otherwise);

/// A query parameter that is a count; 0 if left out. Throws BadRequest.
std::size_t query_count(std::string_view target, std::string_view name);

/// Throws Denied if the request may have been made by another site's page: one whose name leads to this machine
/// (its Host is not an address, `localhost` or one of `names`), or one that calls across sites (its Origin differs).
void require_own_site(const Request& request, const std::vector<std::string>& names);

/// Both throw Denied.
std::string_view bearer_token(const Request& request);
void require_json(const Request& request);

}  // namespace vedette::server
