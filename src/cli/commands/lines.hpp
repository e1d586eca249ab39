#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace vedette::cli {

/// The next line, without the space around it; nothing at the end of the input. Of a line longer than `limit` it keeps
/// only limit + 1 bytes, so that the caller can tell and memory stays bounded.
std::optional<std::string> read_line(std::istream& input, std::size_t limit);

}  // namespace vedette::cli
