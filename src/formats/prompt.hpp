#pragma once

#include <string>

#include "core/side.hpp"

namespace vedette {

/// What to tell the side that decides, and what the others are told that it is doing.
struct Prompt {
    std::string ask;
    std::string doing;

    /// `army` is the deciding side's title, such as "Russians".
    [[nodiscard]] std::string for_viewer(Viewer viewer, Side deciding, const std::string& army) const {
        return viewer == viewer_for(deciding) ? army + ": " + ask : "The " + army + " are " + doing + ".";
    }
};

}  // namespace vedette
