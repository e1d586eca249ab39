#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vedette::test {

/// What a trait is, and how it stands.
using SavedTrait = std::pair<std::string, std::string>;

inline SavedTrait saved_property(const std::string& name, const std::string& value) {
    return {"PROP;" + name + ";false,0,100,false;", value};
}
inline SavedTrait saved_marker(const std::string& name, const std::string& value) {
    return {"mark;" + name, value};
}
inline SavedTrait saved_label(const std::string& text) {
    return {"label;76,130;Change Label;10", text};
}
inline SavedTrait saved_turn(int steps) {
    return {"rotate;6;39,130", std::to_string(steps)};
}

/// A made-up battle, written as VASSAL would save it. It begins with its settings and no pieces.
struct VassalSave {
    std::string board = "Inland";
    std::map<std::string, std::string> settings{{"setupCmdAllies", "4"},           {"setupCmdFrench", "5"},
                                                {"setupFrenchMoveFirst", "true"},  {"setupGAC", "0"},
                                                {"setupMR", "No Pre-Battle Roll"}, {"gVBtarget", "2"}};
    std::vector<std::string> notes;
    std::vector<std::string> pieces;

    /// `where` is a hex, or else `WINDOW;X;Y`.
    VassalSave& put(const std::string& name, const std::string& where, const std::vector<SavedTrait>& traits = {});
    /// With that many blocks.
    VassalSave& unit(const std::string& name, const std::string& where, int blocks,
                     std::vector<SavedTrait> traits = {});

    [[nodiscard]] std::string commands() const;
    /// The bytes of the .vsav file.
    [[nodiscard]] std::string file() const;
};

/// A title, and two French and two Russian units.
VassalSave small_vassal_save();

std::string zip_of(const char* entry, std::string_view bytes);

}  // namespace vedette::test
