#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/side.hpp"

namespace vedette {

/// Option names and their values.
using Options = std::map<std::string, std::string>;

struct OptionInfo {
    std::string name;
    std::vector<std::string> values;
    std::string default_value;
    std::string help;
};

/// What every scenario says of itself, whatever its ruleset.
struct ScenarioInfo {
    std::string id;
    std::string title;
    std::string subtitle;
    std::string description;
    std::string credits;
    std::string ruleset;
    PerSide<std::string> sides;
    std::vector<OptionInfo> options;
    /// A game between two bots stops, unfinished, after this turn.
    int bot_turn_limit = 0;

    [[nodiscard]] std::optional<std::string_view> name_of(std::optional<Side> side) const {
        return side ? std::optional<std::string_view>(sides[*side]) : std::nullopt;
    }
    /// Ignores letter case. Throws BadName.
    [[nodiscard]] Side side_named(std::string_view name) const;
    /// A side, `spectator` or `umpire`. Throws BadName.
    [[nodiscard]] Viewer viewer_named(std::string_view name) const;
};

}  // namespace vedette
