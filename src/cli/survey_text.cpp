#include "cli/survey_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

#include "cli/commands/common.hpp"
#include "cli/findings_text.hpp"
#include "core/phrasing.hpp"
#include "lab/findings.hpp"
#include "lab/sentences.hpp"

namespace vedette::cli {
namespace {

using TextRow = std::vector<std::string>;

TextRow battle_row(const lab::Survey& survey, const lab::SurveyedFile& file, const lab::Totals& totals) {
    if (!file.run) {
        const int faults = static_cast<int>(file.faults.size());
        return {file.name, fmt::format("Not played: {}", counted(faults, "fault"))};
    }
    const lab::Run& run = survey.study.runs[*file.run];
    const lab::RunTotals& played = lab::totals_of(totals, *file.run);
    const PerSide<std::string>& sides = run.scenario->info().sides;
    if (totals.games == 0) return {file.name, "Not played yet"};
    const auto wins = [&](Side side) {
        const lab::Estimate rate = lab::win_rate(played, side);
        return fmt::format("{} {:.0f}% ({:.0f}-{:.0f})", capitalised(sides[side]), 100 * rate.value, 100 * rate.low,
                           100 * rate.high);
    };
    const std::optional<Side> favoured = lab::favoured_side(played);
    std::string players = fmt::format("{}", fmt::join(run.bots.values, ", "));
    for (const auto& [name, value] : file.options) players += fmt::format("; {}={}", name, value);
    return {file.name,
            wins(Side::first),
            wins(Side::second),
            std::to_string(played.draws),
            std::to_string(played.unfinished),
            fmt::format("{:.1f}", played.turns.mean().value),
            fmt::format("{:+.2f}", played.margin.mean().value),
            favoured ? capitalised(sides[*favoured]) : "-",
            players};
}

void print_columns(std::vector<TextRow> rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (TextRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            std::ranges::replace_if(row[column], [](unsigned char letter) { return letter < ' '; }, ' ');
            // In UTF-8 these bytes only continue a letter.
            const std::size_t letters =
                std::ranges::count_if(row[column], [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
            widths[column] = std::max(widths[column], letters);
        }
    }
    for (const TextRow& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line += fmt::format("{:{}}  ", row[column], widths[column]);
        fmt::print("{}\n", boost::trim_right_copy(line));
    }
}

}  // namespace

void print_survey(const lab::Survey& survey, const lab::Totals& totals) {
    std::vector<TextRow> rows{
        {"Battle", "First side won", "Second side won", "Drawn", "Unfinished", "Turns", "Margin", "Favours", "Bots"}};
    for (const lab::SurveyedFile& file : survey.battles) rows.push_back(battle_row(survey, file, totals));
    print_columns(std::move(rows));
    fmt::print("\n");
    if (!survey.libraries.empty()) print_wrapped("Passed over, with no title: " + listed(survey.libraries) + ".", 0);
    if (totals.games == 0) return;
    print_earlier_games(totals);
    print_wrapped(fmt::format("{} of each battle. Ranges are 95% intervals; turns and the margin, which is the first "
                              "side's lead, are averages. Bots are not people, and may not show who would win at your "
                              "table.",
                              counted(static_cast<int>(totals.games), "game")),
                  0);
}

}  // namespace vedette::cli
