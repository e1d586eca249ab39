#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/document.hpp"

namespace vedette {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_toml_key = 100;
inline constexpr std::ptrdiff_t max_toml_dots = 500;
inline constexpr std::size_t max_toml_depth = 16;

/// Throws BadFile, naming `file` and the line.
Document parse_toml(std::string_view text, const std::string& file);

std::string to_toml(const Json& tree);

}  // namespace vedette
