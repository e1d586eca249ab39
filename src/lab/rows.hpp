#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "lab/study.hpp"

namespace vedette::lab {

/// A table of games: a list of its columns' names, and one game as a list of plain values.
Json columns_of(const Study& study);
Json game_row(const Study& study, std::size_t run, std::uint64_t seed, const Chronicled& game);

/// The same as RFC 4180 text. A cell that a spreadsheet would take for a formula is given a leading apostrophe.
std::string csv_header(const Study& study);
std::string csv_rows(const Study& study, std::uint64_t seed, std::span<const Chronicled> games);

}  // namespace vedette::lab
