#pragma once

#include <filesystem>
#include <string>

#include "lab/study.hpp"
#include "lab/totals.hpp"

namespace vedette::server {

/// One HTML page that needs nothing else. Its script and styles are the client's: see client_bytes().
std::string report_page(const lab::Study& study, const lab::Totals& totals, const std::filesystem::path& client_folder);

}  // namespace vedette::server
