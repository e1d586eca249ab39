#include "lab/soak.hpp"

#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "cli/outputs.hpp"
#include "core/phrasing.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"

namespace vedette::cli {
namespace {

void report_failure(const lab::Soak& soak, const lab::SoakFailure& failure, std::string path, bool force) {
    std::string flags = fmt::format("--seed {}", failure.seed);
    for (const auto& [name, value] : failure.options) flags += fmt::format(" --option {}={}", name, value);
    fmt::print(stderr, "The first failure is with {}: {}\n", flags, failure.cause);

    const lab::LastSound last_sound = lab::replay_to_last_sound(soak, failure);
    if (!last_sound.game) return;
    if (path.empty()) path = fmt::format("soak-{}.json", failure.seed);
    check_output(path, Output::soak_failure, force);
    write_save(path, *last_sound.game);
    fmt::print(stderr, "{} holds the last sound position.\n", path);
    if (!last_sound.action.empty()) fmt::print(stderr, "The action that fails there is: {}\n", last_sound.action);
}

}  // namespace

Exit run(const SoakArguments& arguments) {
    const auto scenario = open_choice(arguments.scenario);
    lab::Soak soak{.open = [&](const Options& options) { return open_scenario(arguments.scenario.name, options); },
                   .options = assignments(arguments.scenario.options, "--option"),
                   .random_options = arguments.random_options,
                   .bots = bots_by_side(*scenario, assignments(arguments.bots, "--bot")),
                   .games = arguments.games,
                   .seed = arguments.seed,
                   .threads = arguments.threads,
                   .effort = arguments.effort};
    for (std::string& bot : soak.bots.values) {
        if (bot.empty()) bot = "random";
    }
    check_output(arguments.save, Output::soak_failure, arguments.force);
    const lab::SoakResult result = lab::run_soak(soak);
    const PerSide<std::string>& sides = scenario->info().sides;

    if (arguments.json) {
        print_json({{"games", soak.games},
                    {"failures", result.failures},
                    {"wins", by_side(sides, [&](Side side) { return result.wins[side]; })},
                    {"draws", result.draws},
                    {"unfinished", result.unfinished},
                    {"actions", result.actions}});
    } else {
        fmt::print("{}, {} failed: {} won {}, {} won {}, {} drawn, {} unfinished; {} actions checked\n",
                   counted(static_cast<int>(soak.games), "game"), result.failures, sides[Side::first],
                   result.wins[Side::first], sides[Side::second], result.wins[Side::second], result.draws,
                   result.unfinished, result.actions);
    }
    if (!result.first_failure) return Exit::done;
    report_failure(soak, *result.first_failure, arguments.save, arguments.force);
    return Exit::failed;
}

}  // namespace vedette::cli
