#include "lab/match.hpp"

#include <fmt/format.h>

#include "cli/commands/common.hpp"
#include "game/catalogue.hpp"

namespace vedette::cli {

Exit run(const MatchArguments& arguments) {
    if (arguments.games % 2 != 0) throw BadUsage("--games must be even: each seed is played from both sides");
    const auto scenario = open_choice(arguments.scenario);
    const lab::Match match{.bot = bot_named(*scenario, arguments.bot),
                           .opponent = bot_named(*scenario, arguments.opponent),
                           .pairs = arguments.games / 2,
                           .seed = arguments.seed,
                           .threads = arguments.threads,
                           .effort = arguments.effort};
    const lab::MatchResult result = lab::play_match(*scenario, match);
    const PerSide<std::string>& sides = scenario->info().sides;

    if (arguments.json) {
        print_json({{"games", result.games},
                    {"score", result.score},
                    {"pair_score", result.pair_score.value},
                    {"pair_low", result.pair_score.low},
                    {"pair_high", result.pair_score.high},
                    {"wins", result.wins},
                    {"losses", result.losses},
                    {"draws", result.draws},
                    {"unfinished", result.unfinished},
                    {"wins_as", by_side(sides, [&](Side side) { return result.wins_as[side]; })}});
        return Exit::done;
    }
    fmt::print("{} against {}, {} games: {} won, {} lost, {} drawn, {} unfinished\n", match.bot, match.opponent,
               result.games, result.wins, result.losses, result.draws, result.unfinished);
    for (const Side side : both_sides)
        fmt::print("As {}: won {} of {}\n", sides[side], result.wins_as[side], match.pairs);
    fmt::print("Score: {:.1f}%\nPair score: {:.1f}% (95% interval {:.1f}% to {:.1f}%)\n", 100 * result.score,
               100 * result.pair_score.value, 100 * result.pair_score.low, 100 * result.pair_score.high);
    return Exit::done;
}

}  // namespace vedette::cli
