#pragma once

#include <string>
#include <string_view>

namespace vedette::server {

/// As one Zstandard frame, with its checksum. Every move stores a whole position, and the less it writes the less the
/// others wait.
std::string packed(std::string_view text);
/// Throws std::runtime_error if the bytes are damaged.
std::string unpacked(std::string_view bytes);

}  // namespace vedette::server
