#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/edit.hpp"
#include "formats/json_writer.hpp"
#include "formats/scenario_info.hpp"

namespace vedette {

/// An umpire's change to a position as it was typed, before a ruleset has looked up its names.
struct Edit {
    Change change = Change::move;
    std::string unit;
    /// The words that follow the unit.
    std::vector<std::string> place;
    Side side = Side::first;
    /// Whole, or with a half.
    double points = 0;
    /// In lower case, with single spaces.
    std::string text;
};

/// `move UNIT PLACE`, `weaken UNIT`, `restore UNIT [PLACE]`, `remove UNIT` or `score SIDE POINTS`. Throws Refused.
Edit edit_from(const ScenarioInfo& info, std::string_view text);

/// These throw Refused. `name` is that of the piece or army.
[[noreturn]] void refuse_name(std::string_view kind, const std::string& wrong, const std::vector<std::string>& names);
void require(bool so, const std::string& or_else);
void refuse_if(Objection objection, const std::string& name = "");
/// For a battle that has no half points.
int whole_points(const Edit& edit);

/// "gives the French 2 points", "takes 1 banner from the Russians".
std::string award_words(const std::string& army, double points, std::string_view point);

/// What a viewer could name in an edit.
struct Editable {
    /// How a place is written, and what the score is counted in.
    const char* place;
    const char* points;
    JsonList units;

    /// `at` is empty for one that has been lost.
    void add(const std::string& id, const std::string& side, const std::string& label, const std::string& at,
             const std::string& strength) {
        units.add({{"id", id}, {"side", side}, {"label", label}, {"at", at}, {"strength", strength}});
    }
    [[nodiscard]] JsonObject json() const { return {{"units", units}, {"place", place}, {"points", points}}; }
};

}  // namespace vedette
