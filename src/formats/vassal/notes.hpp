#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/side.hpp"

namespace vedette::vassal {

/// The module's two sides. The French one has the bottom edge, whoever fights for it.
inline constexpr Side french_side = Side::first;
inline constexpr Side allied_side = Side::second;

/// What a battle's notes say in their few set phrases, such as "5 Command Cards" under "French Army".
struct Notes {
    struct Army {
        std::string commander;
        std::optional<int> cards;
    };

    PerSide<Army> armies;
    std::optional<Side> first;
    std::optional<int> banners;
    std::optional<int> iron_will;
    /// Whether they deal Tactician cards without calling them optional.
    bool tacticians = false;
    /// All of them, in lower case.
    std::string text;

    [[nodiscard]] bool mention(std::string_view words) const { return text.find(words) != std::string::npos; }
};

Notes read_notes(const std::vector<std::string>& lines);

}  // namespace vedette::vassal
