#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "formats/embedded.hpp"
#include "service/request.hpp"

namespace vedette {

/// The web client as it was built; empty if it was not.
std::span<const EmbeddedFile> client_files();

namespace service {

/// One file of the client: from the folder, or the built-in copy if the folder is empty. Throws Denied.
std::string client_bytes(std::string_view name, const std::filesystem::path& folder);
/// The same, if it is one that a browser may ask for.
Response client_file(std::string_view name, const std::filesystem::path& folder);

}  // namespace service
}  // namespace vedette
