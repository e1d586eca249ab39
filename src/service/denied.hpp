#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace vedette::service {

enum class Status : std::uint16_t {
    ok = 200,
    created = 201,
    not_modified = 304,
    bad_request = 400,
    unauthorized = 401,
    forbidden = 403,
    not_found = 404,
    method_not_allowed = 405,
    conflict = 409,
    too_large = 413,
    unsupported_media = 415,
    unprocessable = 422,
    upgrade_required = 426,
    too_many_requests = 429,
    headers_too_large = 431,
    internal_error = 500,
    unavailable = 503,
};

/// A request that the server turns down, with nothing changed.
struct Denied : std::runtime_error {
    Denied(Status why, const std::string& message) : std::runtime_error(message), status(why) {}

    Status status;
};

/// The token was a seat's, until the host made a new one.
struct LinkReplaced : Denied {
    LinkReplaced() : Denied(Status::forbidden, "the host has replaced this link with a new one; ask the host for it") {}
};

}  // namespace vedette::service
