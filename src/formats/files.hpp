#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace vedette {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Throws BadFile if the path is not a readable file of at most `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// The absolute path of the file that this one leads to through any links, whether or not that exists yet.
std::filesystem::path real_path(const std::filesystem::path& path);

/// For a file or folder that exists. Its permission bits count even for root, who could ignore them.
bool is_read_only(const std::filesystem::path& path);

/// Replaces the file in one step, so that a crash leaves the old bytes or the new. Only its owner may read the new one.
/// Throws BadFile.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
/// The same, with whatever `fill` puts in the empty file whose path it is given.
void replace_file_by(const std::filesystem::path& path, const std::function<void(const std::string&)>& fill);

}  // namespace vedette
