#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/common.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {
namespace {

void describe_scenario(const Scenario& scenario) {
    const ScenarioInfo& info = scenario.info();
    fmt::print("{}: {}\n", info.id, info.title);
    print_wrapped(info.description, 4);
    fmt::print("    Ruleset: {}. Sides: {}. Bots: {}.\n", info.ruleset, fmt::join(info.sides.values, ", "),
               fmt::join(scenario.bots(), ", "));
    for (const OptionInfo& option : info.options) {
        fmt::print("    --option {}={} (default {})\n", option.name, fmt::join(option.values, "|"),
                   option.default_value);
        print_wrapped(option.help, 8);
    }
    fmt::print("\n");
}

}  // namespace

Exit run(const ScenariosArguments& arguments) {
    JsonList all;
    for (const std::string& id : built_in_scenarios()) {
        const auto scenario = open_scenario(id);
        all.add(listing_json(*scenario, id));
        if (!arguments.json) describe_scenario(*scenario);
    }
    if (arguments.json) print_json(all);
    return Exit::done;
}

}  // namespace vedette::cli
