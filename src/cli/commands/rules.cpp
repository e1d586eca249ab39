#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "cli/commands/common.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

std::vector<RuleLine> rules_of(const std::string& ruleset) {
    if (ruleset.empty()) return rulebook();
    std::vector<RuleLine> lines;
    std::set<std::string> rulesets;
    for (const RuleLine& line : rulebook()) {
        rulesets.insert(line.ruleset);
        if (line.ruleset == lower_case(ruleset)) lines.push_back(line);
    }
    if (!lines.empty()) return lines;
    throw BadName(fmt::format(R"(there is no ruleset "{}"; there are: {})", ruleset, fmt::join(rulesets, ", ")));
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
