#include "cli/findings_text.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "core/phrasing.hpp"
#include "server/request_body.hpp"

namespace vedette::cli {
namespace {

std::string text_in(const Json& json, const char* field) {
    return json.at(field).get<std::string>();
}

double percent_in(const Json& json, const char* field) {
    return 100 * json.at(field).get<double>();
}

void print_variant(const Json& variant) {
    constexpr std::size_t most_listed = 20;
    constexpr std::size_t longest_value = 40;
    const auto shown = [](const Json& value) -> std::string {
        if (value.is_null()) return "nothing";
        std::string text = json_line(value);
        if (text.size() <= longest_value) return text;
        return value.is_structured() ? counted(static_cast<int>(value.size()), "entry", "entries") : "a long text";
    };
    const Json& differences = variant.at("differences");
    fmt::print("How {} differs from {}:\n", text_in(variant, "scenario"), text_in(variant, "parent"));
    for (std::size_t index = 0; index < std::min(most_listed, differences.size()); ++index) {
        const Json& change = differences[index];
        fmt::print("  {}: {} -> {}\n", text_in(change, "path"), shown(change.at("from")), shown(change.at("to")));
    }
    if (differences.size() > most_listed) fmt::print("  and {} more\n", differences.size() - most_listed);
    fmt::print("\n");
}

void print_run(const Json& run) {
    fmt::print("{}: {}\n", text_in(run, "label"), counted(run.at("games").get<int>(), "game"));
    for (const auto& wins : run.at("wins").items()) {
        const Json& rate = run.at("win_rate").at(wins.key());
        fmt::print("  {} won {}: {:.1f}% ({:.1f}% to {:.1f}%)\n", capitalised(wins.key()), wins.value().dump(),
                   percent_in(rate, "value"), percent_in(rate, "low"), percent_in(rate, "high"));
    }
    fmt::print("  {} drawn, {} unfinished; {:.1f} turns and a margin of {:+.2f} on average\n", run.at("draws").dump(),
               run.at("unfinished").dump(), run.at("mean_turns").get<double>(),
               run.at("margin").at("value").get<double>());
    print_wrapped(text_in(run, "sentence"), 2);
}

/// A variant is described against its parent, even where the variant was named first.
void print_comparisons(const Json& findings, std::size_t index) {
    const Json& runs = findings.at("runs");
    for (const Json& comparison : findings.at("comparisons")) {
        const std::size_t later = comparison.at("run");
        const bool turned = !comparison.at("variant_sentence").is_null();
        if (index != (turned ? 0 : later)) continue;
        const Json& fairer = comparison.at("fairer");
        print_wrapped(fmt::format("Against {}: {} {}", text_in(runs[turned ? later : 0], "label"),
                                  text_in(comparison, turned ? "variant_sentence" : "sentence"),
                                  fairer.is_null() ? "Neither is clearly the fairer."
                                                   : fmt::format("The fairer of the two is {}.",
                                                                 text_in(runs[fairer.get<std::size_t>()], "label"))),
                      2);
    }
}

}  // namespace

void print_findings(const Json& findings) {
    const Json& runs = findings.at("runs");
    if (runs.front().at("scenario") != runs.back().at("scenario")) {
        for (const Json& variant : findings.at("variants")) print_variant(variant);
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        print_run(runs[index]);
        print_comparisons(findings, index);
        fmt::print("\n");
    }
    if (const int earlier = findings.at("earlier_games"); earlier > 0) {
        print_wrapped(fmt::format("These figures include {} from before a rule or a bot was corrected. For today's "
                                  "rules alone, begin the study anew.",
                                  counted(earlier, "game")),
                      0);
    }
    std::vector<std::string> players;
    for (const auto& bot : runs[0].at("bots").items())
        players.push_back(fmt::format("{} for the {} side", bot.value().get<std::string>(), capitalised(bot.key())));
    print_wrapped(fmt::format("Ranges are 95% intervals, and a margin is the {} side's lead. The games were played by "
                              "bots, {}. Bots are not people: they show how a change tells, better than who would win "
                              "at your table.",
                              capitalised(findings.at("sides").at(0).get<std::string>()), listed(players)),
                  0);
}

}  // namespace vedette::cli
