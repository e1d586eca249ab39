#include "cli/findings_text.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "core/phrasing.hpp"
#include "lab/sentences.hpp"

namespace vedette::cli {
namespace {

void print_variant(const Variant& variant) {
    constexpr std::size_t most_listed = 20;
    constexpr std::size_t longest_value = 40;
    const auto shown = [](const Json& value) -> std::string {
        if (value.is_null()) return "nothing";
        std::string text = JsonText(value).text();
        if (text.size() <= longest_value) return text;
        return value.is_structured() ? counted(static_cast<int>(value.size()), "entry", "entries") : "a long text";
    };
    const Json& differences = *variant.differences;
    fmt::print("How {} differs from {}:\n", variant.scenario, variant.parent);
    for (std::size_t index = 0; index < std::min(most_listed, differences.size()); ++index) {
        const Json& change = differences[index];
        fmt::print("  {}: {} -> {}\n", change.value("path", ""), shown(change.at("from")), shown(change.at("to")));
    }
    if (differences.size() > most_listed) fmt::print("  and {} more\n", differences.size() - most_listed);
    fmt::print("\n");
}

void print_run(const lab::Study& study, std::size_t number, const lab::RunTotals& run) {
    fmt::print("{}: {}\n", study.runs[number].label, counted(static_cast<int>(run.margin.count), "game"));
    for (const Side side : both_sides) {
        const lab::Estimate rate = lab::win_rate(run, side);
        fmt::print("  {} won {}: {:.1f}% ({:.1f}% to {:.1f}%)\n", capitalised(study.sides()[side]),
                   run.wins[static_cast<int>(side)], 100 * rate.value, 100 * rate.low, 100 * rate.high);
    }
    fmt::print("  {} drawn, {} unfinished; {:.1f} turns and a margin of {:+.2f} on average\n", run.draws,
               run.unfinished, run.turns.mean().value, run.margin.mean().value);
    print_wrapped(lab::run_sentence(study.sides(), run), 2);
    const auto games = static_cast<double>(std::max<std::uint64_t>(1, run.margin.count));
    for (const RuleLine& line : study.runs[number].scenario->own_rules()) {
        const auto found = run.rules.find(line.id);
        const lab::Count count = found == run.rules.end() ? lab::Count{} : found->second;
        fmt::print("  {}: in {:.0f}% of games, {:.1f} times a game\n", line.title,
                   100 * static_cast<double>(count.games) / games, static_cast<double>(count.amount) / games);
    }
}

/// A variant is described against its parent, even where the variant was named first.
void print_comparisons(const lab::Study& study, const std::vector<lab::Comparison>& comparisons, std::size_t number) {
    for (std::size_t later = 1; later < study.runs.size(); ++later) {
        const auto& [sentence, turned, fairer] = comparisons[later];
        if (number != (turned ? 0 : later)) continue;
        print_wrapped(fmt::format("Against {}: {} {}", study.runs[turned ? later : 0].label, turned.value_or(sentence),
                                  fairer ? fmt::format("The fairer of the two is {}.", study.runs[*fairer].label)
                                         : "Neither is clearly the fairer."),
                      2);
    }
}

}  // namespace

void print_earlier_games(const lab::Totals& totals) {
    if (const auto earlier = static_cast<int>(totals.earlier_games); earlier > 0) {
        print_wrapped(fmt::format("These figures include {} from before a rule or a bot was corrected. For today's "
                                  "rules alone, begin the study anew.",
                                  counted(earlier, "game")),
                      0);
    }
}

void print_findings(const lab::Study& study, const lab::Totals& totals) {
    const std::vector<lab::Run>& runs = study.runs;
    if (runs.front().scenario->info().id != runs.back().scenario->info().id) {
        for (const Variant& variant : study.variants) print_variant(variant);
    }
    std::vector<lab::Comparison> comparisons(runs.size());
    for (std::size_t later = 1; later < runs.size(); ++later) comparisons[later] = lab::compared(study, totals, later);
    for (std::size_t number = 0; number < runs.size(); ++number) {
        print_run(study, number, lab::totals_of(totals, number));
        print_comparisons(study, comparisons, number);
        fmt::print("\n");
    }
    print_earlier_games(totals);
    const auto player_of = [&](Side side) {
        return fmt::format("{} for the {} side", runs[0].bots[side], capitalised(study.sides()[side]));
    };
    const std::vector<std::string> players{player_of(Side::first), player_of(Side::second)};
    print_wrapped(fmt::format("Ranges are 95% intervals, and a margin is the {} side's lead. The games were played by "
                              "bots, {}. Bots are not people: they show how a change tells, better than who would win "
                              "at your table.",
                              capitalised(study.sides()[Side::first]), listed(players)),
                  0);
}

}  // namespace vedette::cli
