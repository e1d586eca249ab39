#pragma once

#include <string>
#include <string_view>

#include "formats/limits.hpp"
#include "formats/read/document.hpp"

namespace vedette {

/// Throws BadFile, naming `file` and the lines, unless it is TOML within the limits. Lesser faults stay in the
/// document, for a Reader to report.
Document parse_toml(std::string_view text, const std::string& file);

std::string to_toml(const Json& tree);

}  // namespace vedette
