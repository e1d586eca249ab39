#pragma once

#include <cstdint>

/// An umpire may change a position outside the rules of play. Each ruleset's umpire.hpp has what he can do there.
namespace vedette {

enum class Change : std::uint8_t { move, weaken, restore, remove, score };

/// How far an umpire's awards may take a score, either way.
inline constexpr int most_award = 99;

/// Why an edit cannot be made, with `{}` for the name of its piece or army. It is null for one that has been made.
/// After an objection the position may be half changed.
using Objection = const char*;

inline constexpr Objection not_in_combat = "Wait until this combat is over";
inline constexpr Objection too_large_an_award = "An umpire awards at most 99 points in all";
inline constexpr Objection at_full_strength = "{} is at full strength";

}  // namespace vedette
