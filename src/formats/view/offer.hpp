#pragma once

#include <string>

#include "formats/json_writer.hpp"

namespace vedette {

/// An action as it is put to a player.
struct Offer {
    std::string action;
    std::string label;
    /// A consequence that the board does not show, and one that he must agree to first. Either may be empty.
    std::string note;
    std::string confirm;
    /// What the page needs to draw it, such as its pieces and its odds.
    JsonObject details;

    [[nodiscard]] JsonObject json() const {
        JsonObject all{{"action", action}, {"label", label}};
        if (!note.empty()) all.add("note", note);
        if (!confirm.empty()) all.add("confirm", confirm);
        all.add(details);
        return all;
    }
};

}  // namespace vedette
