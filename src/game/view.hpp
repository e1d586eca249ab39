#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/view/offer.hpp"

namespace vedette {

/// The decision in hand, as one viewer sees it.
struct DecisionView {
    std::string prompt;
    /// Empty unless it is his.
    std::vector<Offer> offers;
    /// Further actions, each of which stands for several of those.
    std::vector<Offer> shortcuts;
    /// While real dice are awaited: what he may know of the roll, and the names on the dice if they are not numbers.
    std::optional<JsonObject> roll;
    std::vector<std::string> face_names;
    /// Legal actions are accepted though not offered.
    bool open_ended = false;
    /// How many of his actions he may undo.
    std::size_t undoable = 0;
};

/// A view but for its `"log"` and `"board"`: `{"prompt", "actions", "can_undo", "open_ended"}`, and any `"roll"`.
inline JsonObject decision_json(const DecisionView& decision) {
    JsonObject view{{"actions", decision.offers},
                    {"can_undo", decision.undoable > 0},
                    {"prompt", decision.prompt},
                    {"open_ended", decision.open_ended}};
    if (!decision.shortcuts.empty()) view.add("shortcuts", decision.shortcuts);
    if (decision.roll) view.add("roll", decision.roll);
    // So that even an action or an undo that shows nothing else makes a new revision, and cannot be sent twice.
    if (decision.undoable > 0) view.add("undoable", decision.undoable);
    return view;
}

}  // namespace vedette
