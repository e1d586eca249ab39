#include "lab/match.hpp"

#include <mutex>

#include "core/parallel.hpp"

namespace vedette::lab {
namespace {

void count_game(MatchResult& total, const Result& result, Side played) {
    ++total.games;
    if (result.outcome == Outcome::draw) {
        ++total.draws;
    } else if (result.outcome == Outcome::unfinished) {
        ++total.unfinished;
    } else if (result.winner == played) {
        ++total.wins;
        ++total.wins_as[played];
    } else {
        ++total.losses;
    }
}

}  // namespace

MatchResult play_match(const Scenario& scenario, const Match& match) {
    // Only whole numbers are summed, so the order in which games end cannot matter.
    std::mutex mutex;
    MatchResult total;
    std::uint64_t half_pairs = 0;
    for_each_in_parallel(match.pairs, match.threads, [&](std::uint64_t pair) {
        const std::uint64_t seed = match.seed + pair;
        const Result as_first =
            scenario.play_out(seed, {{match.bot, match.opponent}}, Checks::off, match.effort).result;
        const Result as_second =
            scenario.play_out(seed, {{match.opponent, match.bot}}, Checks::off, match.effort).result;
        const std::scoped_lock lock(mutex);
        count_game(total, as_first, Side::first);
        count_game(total, as_second, Side::second);
        // Both margins are the first side's lead.
        if (as_first.margin > as_second.margin) half_pairs += 2;
        if (as_first.margin == as_second.margin) half_pairs += 1;
    });
    const std::uint64_t half_games = (2 * total.wins) + total.draws + total.unfinished;
    total.score = share(static_cast<double>(half_games) / 2, total.games).value;
    total.pair_score = share(static_cast<double>(half_pairs) / 2, match.pairs);
    return total;
}

}  // namespace vedette::lab
