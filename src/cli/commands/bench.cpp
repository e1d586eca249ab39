#include "lab/bench.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/commands/common.hpp"
#include "core/phrasing.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {

Exit run(const BenchArguments& arguments) {
    if (!std::isfinite(arguments.seconds) || arguments.seconds <= 0) throw BadUsage("--seconds must be more than 0");
    const auto scenario = open_choice(arguments.scenario);
    const std::string bot = bot_named(*scenario, arguments.bot);
    const lab::BenchResult result = lab::run_bench(
        *scenario,
        {.bots = {{bot, bot}}, .seed = arguments.seed, .seconds = arguments.seconds, .effort = arguments.effort});
    const double side_turn = result.seconds / static_cast<double>(2 * result.turns);
    const auto actions = static_cast<double>(result.actions);
    const auto games = static_cast<double>(result.games);
    if (arguments.json) {
        print_json({{"actions_per_second", actions / result.seconds},
                    {"games_per_second", games / result.seconds},
                    {"actions_per_game", actions / games},
                    {"seconds_per_side_turn", side_turn},
                    {"games", result.games}});
    } else {
        fmt::print("{:.0f} actions a second, {:.1f} games a second, {:.0f} actions a game, over {}\n",
                   actions / result.seconds, games / result.seconds, actions / games,
                   counted(static_cast<int>(result.games), "game"));
        fmt::print("{:.3g} seconds for one side's decisions in a turn\n", side_turn);
    }
    return Exit::done;
}

}  // namespace vedette::cli
