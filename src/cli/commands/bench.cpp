#include "lab/bench.hpp"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/commands/common.hpp"
#include "server/listings.hpp"

namespace vedette::cli {

Exit run(const BenchArguments& arguments) {
    if (!std::isfinite(arguments.seconds) || arguments.seconds <= 0) throw BadUsage("--seconds must be more than 0");
    const auto scenario = open_choice(arguments.scenario);
    const lab::BenchResult result =
        lab::run_bench(*scenario, bot_named(*scenario, arguments.bot), arguments.seed, arguments.seconds);
    const auto actions = static_cast<double>(result.actions);
    const auto games = static_cast<double>(result.games);
    if (arguments.json) {
        print_json({{"actions_per_second", actions / result.seconds},
                    {"games_per_second", games / result.seconds},
                    {"actions_per_game", actions / games},
                    {"games", result.games}});
    } else {
        fmt::print("{:.0f} actions a second, {:.1f} games a second, {:.0f} actions a game, over {} games\n",
                   actions / result.seconds, games / result.seconds, actions / games, result.games);
    }
    return Exit::done;
}

}  // namespace vedette::cli
