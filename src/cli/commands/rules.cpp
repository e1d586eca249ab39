#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/commands/common.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

std::vector<RuleLine> rules_of(const std::string& name) {
    if (name.empty()) return rulebook();
    std::set<std::string> rulesets;
    for (const RuleLine& line : rulebook()) rulesets.insert(line.ruleset);
    std::string ruleset = lower_case(name);
    std::vector<RuleLine> lines;
    if (!rulesets.contains(ruleset)) {
        std::error_code ignored;
        if (!built_in_text(name) && !std::filesystem::exists(name, ignored)) {
            throw BadName(fmt::format(R"(there is no ruleset, built-in scenario or file "{}"; the rulesets are: {})",
                                      name, fmt::join(rulesets, ", ")));
        }
        const auto scenario = open_scenario(name);
        ruleset = scenario->info().ruleset;
        lines = scenario->own_rules();
    }
    std::ranges::copy_if(rulebook(), std::back_inserter(lines),
                         [&](const RuleLine& line) { return line.ruleset == ruleset; });
    return lines;
}

}  // namespace

Exit run(const RulesArguments& arguments) {
    const std::vector<RuleLine> lines = rules_of(arguments.ruleset);
    if (arguments.json) {
        print_json(rules_json(lines));
        return Exit::done;
    }
    std::string last_heading;
    for (const RuleLine& line : lines) {
        const std::string heading = fmt::format("== {} ({}) ==", line.chapter, line.ruleset);
        if (heading != last_heading) fmt::print("{}\n\n", heading);
        last_heading = heading;
        fmt::print("{} [{}, {}]\n", line.title, line.id, line.origin);
        print_wrapped(line.text, 4);
        fmt::print("\n");
    }
    return Exit::done;
}

}  // namespace vedette::cli
