#pragma once

#include <cstddef>

/// What a scenario may hold, whatever its ruleset. docs/scenarios.md states them.
namespace vedette {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_toml_line = 65'536;
inline constexpr std::ptrdiff_t max_toml_dots = 500;
inline constexpr std::size_t max_toml_key = 100;
inline constexpr std::size_t max_toml_depth = 16;
/// Tables and lists count too. The largest area map, with every outline drawn in full, has about 100,000.
inline constexpr std::size_t max_values = 150'000;
inline constexpr std::size_t max_chain = 16;
inline constexpr std::size_t max_faults = 100;

}  // namespace vedette
