#pragma once

#include <cstddef>
#include <cstdint>

#include "core/id_set.hpp"
#include "core/roster.hpp"
#include "core/side.hpp"
#include "core/wide_set.hpp"

namespace vedette::area {

/// Each capacity counts the unused id 0. Pieces include a marker for every unit that can extend its line.
inline constexpr std::size_t max_areas = 320;
inline constexpr std::size_t max_pieces = 320;
inline constexpr std::size_t max_formations = 32;
inline constexpr std::size_t max_divisions = 128;
inline constexpr std::size_t max_crossings = 16;
inline constexpr std::size_t max_neighbours = 16;
inline constexpr int max_steps = 16;
inline constexpr int max_move = 8;
inline constexpr int max_range = 6;

/// All count from 1.
enum class Area : std::uint16_t { none };   // NOLINT(performance-enum-size): ids pass 255
enum class Piece : std::uint16_t { none };  // NOLINT(performance-enum-size): ids pass 255
enum class Formation : std::uint8_t { none };
enum class Division : std::uint8_t { none };
enum class Crossing : std::uint8_t { none };

}  // namespace vedette::area

template <>
inline constexpr bool vedette::has_wide_sets<vedette::area::Area> = true;
template <>
inline constexpr bool vedette::has_wide_sets<vedette::area::Piece> = true;

namespace vedette::area {

using Areas = IdSet<Area, max_areas>;
using Pieces = IdSet<Piece, max_pieces>;
using Formations = IdSet<Formation, max_formations>;
using Divisions = IdSet<Division, max_divisions>;
using Crossings = IdSet<Crossing, max_crossings>;

}  // namespace vedette::area
