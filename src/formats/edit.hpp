#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/side.hpp"
#include "formats/json.hpp"
#include "formats/scenario_info.hpp"

namespace vedette {

/// How far an umpire's awards may take a score, either way.
inline constexpr int most_award = 99;

/// An umpire's change to a position, before a ruleset has looked up its names.
struct Edit {
    enum class Kind : std::uint8_t { move, weaken, restore, remove, score };

    Kind kind = Kind::move;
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

/// These throw Refused.
[[noreturn]] void refuse_name(std::string_view kind, const std::string& wrong, const std::vector<std::string>& names);
void require(bool so, const std::string& or_else);
/// For a battle that has no half points.
int whole_points(const Edit& edit);
/// That a side's awards come to no more than `most_award`.
void require_award(double in_all);

inline constexpr const char* not_in_combat = "Wait until this combat is over";

/// "gives the French 2 points", "takes 1 banner from the Russians".
std::string award_words(const std::string& army, double points, std::string_view point);

/// A line of the list from which a unit is picked. `at` is empty for one that has been lost.
Json editable_unit(const std::string& id, const std::string& side, const std::string& label, const std::string& at,
                   const std::string& strength);

}  // namespace vedette
