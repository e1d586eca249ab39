#pragma once

#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>

#include "lab/study.hpp"
#include "lab/totals.hpp"

namespace vedette::lab {

/// A value in a table of games: text, a number, or neither.
struct Cell {
    std::optional<std::string> text;
    std::optional<JsonText> number;

    [[nodiscard]] JsonText json() const { return number ? *number : JsonText(text); }
};

/// The names of the table's columns, and one game.
std::vector<Cell> columns_of(const Study& study);
std::vector<Cell> game_row(const Study& study, std::size_t run, std::uint64_t seed, const Chronicled& game);

/// The same as RFC 4180 text, after a byte-order mark, without which Excel does not read it as UTF-8. A cell that a
/// spreadsheet would take for a formula is given a leading apostrophe.
std::string csv_header(const Study& study);
std::string csv_rows(const Study& study, std::uint64_t seed, std::span<const Chronicled> games);

/// Whether the first `bytes` of that text are the table of just the games in `totals`, and any whole rows after them
/// are the study's next. The byte-order mark may be missing.
bool holds_games(std::istream& csv, const Study& study, const Totals& totals, std::uint64_t bytes);

}  // namespace vedette::lab
