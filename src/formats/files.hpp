#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace vedette {

/// Throws BadFile if the path is not a readable file of at most `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file in one step, so that a crash leaves the old bytes or the new. Throws BadFile.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace vedette
