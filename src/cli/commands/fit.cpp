#include "lab/fit.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/common.hpp"

namespace vedette::cli {

Exit run(const FitArguments& arguments) {
    std::vector<std::shared_ptr<const Scenario>> scenarios;
    for (const std::string& name : arguments.scenarios) {
        scenarios.push_back(open_choice({.name = name}));
        if (scenarios.back()->info().ruleset != scenarios[0]->info().ruleset) {
            throw BadUsage(fmt::format("{} and {} are of different rulesets", arguments.scenarios[0], name));
        }
    }
    const lab::FitResult result =
        lab::fit_weights({.present = scenarios[0]->weights(),
                          .play =
                              [&](std::uint64_t game) {
                                  return scenarios[game % scenarios.size()]->training_game(arguments.seed + game);
                              },
                          .games = arguments.games,
                          .threads = arguments.threads,
                          .memory = arguments.memory});

    if (arguments.json) {
        JsonObject weights;
        for (const Weight& weight : result.weights) weights.add(weight.feature, weight.value);
        print_json({{"weights", weights},
                    {"positions", result.positions},
                    {"explained", result.explained},
                    {"explained_at_present", result.explained_at_present}});
        return Exit::done;
    }
    fmt::print("# vedette fit {} --games {} --memory {} --seed {}\n", fmt::join(arguments.scenarios, " "),
               arguments.games, arguments.memory, arguments.seed);
    fmt::print("# In {} positions these explain {:.1f}% of the variance of results; those before explained {:.1f}%.\n",
               result.positions, 100 * result.explained, 100 * result.explained_at_present);
    for (const Weight& weight : result.weights) fmt::print("\"{}\" = {:.4g}\n", weight.feature, weight.value);
    return Exit::done;
}

}  // namespace vedette::cli
