#include "lab/rows.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <istream>
#include <nlohmann/json.hpp>

#include "core/words.hpp"
#include "formats/files.hpp"
#include "formats/spellings.hpp"

namespace vedette::lab {
namespace {

std::string csv_cell(const Cell& cell) {
    if (cell.number) return cell.number->text();
    std::string text = cell.text.value_or("");
    if (text.find_first_of("=+-@\t\r\n") == 0 && !Json::parse(text, nullptr, false).is_number()) text.insert(0, "'");
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

std::string csv_line(const std::vector<Cell>& row) {
    std::vector<std::string> cells(row.size());
    std::ranges::transform(row, cells.begin(), csv_cell);
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

/// A scenario has its options' values in lower case, but whoever asked for "NA" will look for "NA".
std::string as_asked(const Variation& variation, const std::string& value) {
    if (std::ranges::count(variation.values, value) > 0) return value;
    const auto asked =
        std::ranges::find_if(variation.values, [&](const std::string& each) { return same_name(each, value); });
    return asked == variation.values.end() ? value : *asked;
}

/// The next row with its line end, which may lie beyond others in quotes. Empty if there is no whole row.
std::string next_row(std::istream& csv) {
    constexpr std::size_t longest = 1'000'000;
    std::string row;
    bool quoted = false;
    for (char letter = 0; row.size() < longest && csv.get(letter);) {
        row += letter;
        if (letter == '"') quoted = !quoted;
        if (letter == '\n' && !quoted) return row;
    }
    return "";
}

/// As they are written, quotes and all. The last has the line end.
std::vector<std::string> cells_of(const std::string& row) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : row) {
        if (letter == '"') quoted = !quoted;
        if (letter == ',' && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    return cells;
}

/// Where columns_of() has them.
namespace column {
constexpr std::size_t outcome = 3;
constexpr std::size_t margin = 6;
constexpr std::size_t turns = 7;
constexpr std::size_t bots = 9;
constexpr std::size_t losses = 11;
constexpr std::size_t varied = 13;
}  // namespace column

/// Whether they agree in all that is known before the game is played.
bool is_row_of(const std::vector<std::string>& cells, const Study& study, std::size_t run, std::uint64_t seed) {
    const std::vector<std::string> planned = cells_of(csv_line(game_row(study, run, seed, {})));
    if (cells.size() != planned.size()) return false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool known =
            index < column::outcome || (index >= column::bots && index < column::losses) || index >= column::varied;
        if (known && cells[index] != planned[index]) return false;
    }
    return true;
}

bool same_sums(const Moments& one, const Moments& other) {
    constexpr double slack = 1e-6;
    return std::abs(one.sum - other.sum) < slack && std::abs(one.squares - other.squares) < slack;
}

}  // namespace

std::vector<Cell> columns_of(const Study& study) {
    std::vector<std::string> names{"run",    "scenario", "seed",  "outcome", "winner",
                                   "reason", "margin",   "turns", "actions"};
    const PerSide<std::string> sides = study.unrelated ? PerSide<std::string>{{"first", "second"}} : study.sides();
    for (const char* what : {"_bot", "_losses"}) {
        for (const std::string& side : sides.values) names.push_back(side + what);
    }
    if (study.unrelated) names.insert(names.end(), {"first_side", "second_side"});
    // An option may have any name.
    for (const Variation& variation : study.inquiry.vary)
        names.push_back(variation.name + (std::ranges::count(names, variation.name) > 0 ? "_setting" : ""));
    std::vector<Cell> cells(names.size());
    std::ranges::transform(names, cells.begin(), [](const std::string& name) { return Cell{name}; });
    return cells;
}

std::vector<Cell> game_row(const Study& study, std::size_t run, std::uint64_t seed, const Chronicled& game) {
    const Run& played = study.runs[run];
    const ScenarioInfo& info = played.scenario->info();
    const Result& result = game.result;
    const auto number = [](JsonValue value) { return Cell{.number = JsonText(value)}; };
    std::vector<Cell> row{number(run),
                          {info.id},
                          number(seed),
                          {std::string(outcome_name(result.outcome))},
                          result.winner ? Cell{info.sides[*result.winner]} : Cell(),
                          {result.reason},
                          number(result.margin),
                          number(game.turns),
                          number(game.actions)};
    for (const std::string& bot : played.bots.values) row.push_back({bot});
    for (const int losses : game.losses.values) row.push_back(number(losses));
    if (study.unrelated) row.insert(row.end(), {{info.sides[Side::first]}, {info.sides[Side::second]}});
    for (std::size_t index = 0; index < played.values.size(); ++index)
        row.push_back({as_asked(study.inquiry.vary[index], played.values[index])});
    return row;
}

std::string csv_header(const Study& study) {
    return std::string(byte_order_mark) + csv_line(columns_of(study));
}

std::string csv_rows(const Study& study, std::uint64_t seed, std::span<const Chronicled> games) {
    std::string text;
    for (std::size_t run = 0; run < games.size(); ++run) text += csv_line(game_row(study, run, seed, games[run]));
    return text;
}

bool holds_games(std::istream& csv, const Study& study, const Totals& totals, std::uint64_t bytes) {
    const std::string header = next_row(csv);
    if (header != csv_header(study) && header != csv_line(columns_of(study))) return false;
    const std::size_t runs = study.runs.size();
    std::vector<Moments> margins(runs);
    std::vector<Moments> turns(runs);
    std::uint64_t counted_bytes = header.size();
    std::uint64_t rows = 0;
    for (std::string row = next_row(csv); !row.empty(); row = next_row(csv), ++rows) {
        const std::vector<std::string> cells = cells_of(row);
        if (!is_row_of(cells, study, rows % runs, study.inquiry.seed + (rows / runs))) return false;
        if (rows >= totals.games * runs) continue;
        counted_bytes += row.size();
        margins[rows % runs].add(real_from(cells[column::margin]).value_or(NAN));
        turns[rows % runs].add(real_from(cells[column::turns]).value_or(NAN));
    }
    // Only the results tell two studies apart that differ in an option or in effort.
    for (std::size_t run = 0; run < totals.runs.size(); ++run) {
        if (!same_sums(margins.at(run), totals.runs[run].margin) || !same_sums(turns.at(run), totals.runs[run].turns))
            return false;
    }
    return csv.eof() && rows >= totals.games * runs && counted_bytes == bytes;
}

}  // namespace vedette::lab
