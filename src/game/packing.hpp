#pragma once

#include <string>
#include <string_view>

namespace vedette {

/// As one Zstandard frame, with its checksum. Positions are large, and each turn keeps one and each hosted move stores
/// one.
std::string packed(std::string_view text);
/// Throws std::runtime_error if the bytes are damaged.
std::string unpacked(std::string_view bytes);

}  // namespace vedette
