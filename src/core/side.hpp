#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace vedette {

/// The two armies, in the order in which the scenario lists them.
enum class Side : std::uint8_t { first, second };

inline constexpr std::array both_sides{Side::first, Side::second};

constexpr Side enemy_of(Side side) {
    return side == Side::first ? Side::second : Side::first;
}

/// An array indexed by an enumeration.
template <class Key, class Value, std::size_t Size>
struct Table {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const Table&) const = default;
};

template <class Value>
using PerSide = Table<Side, Value, 2>;

/// Whoever looks at a game. A spectator sees only what both sides see; an umpire sees everything.
enum class Viewer : std::uint8_t { first, second, spectator, umpire };

inline constexpr std::array all_viewers{Viewer::first, Viewer::second, Viewer::spectator, Viewer::umpire};

constexpr Viewer viewer_for(Side side) {
    return static_cast<Viewer>(side);
}

constexpr std::optional<Side> side_of(Viewer viewer) {
    if (viewer == Viewer::spectator || viewer == Viewer::umpire) return std::nullopt;
    return static_cast<Side>(viewer);
}

constexpr bool sees_secrets_of(Viewer viewer, Side side) {
    return viewer == Viewer::umpire || viewer == viewer_for(side);
}

}  // namespace vedette
