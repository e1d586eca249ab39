#pragma once

#include <span>
#include <string_view>

namespace vedette {

/// A file built into the program.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

/// Everything under `scenarios/`, `rulebooks/` and `weights/`, named from the project's root.
std::span<const EmbeddedFile> data_files();

}  // namespace vedette
