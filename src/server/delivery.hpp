#pragma once

#include <string>
#include <string_view>

#include "server/site.hpp"

namespace vedette::server {

/// The text in gzip's format, at the quickest level.
std::string gzipped(std::string_view text);

/// Makes an answer ready for the wire, with the headers that every response has: 304 if it is `reusable` and the caller
/// has it, or else compressed if it is long and the caller takes gzip.
Response delivered(Response response, const Request& request);

}  // namespace vedette::server
