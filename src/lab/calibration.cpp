#include "lab/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "core/parallel.hpp"

namespace vedette::lab {

std::array<Band, 5> bands_of(const std::vector<Foretold>& games) {
    struct Tally {
        double calls = 0;
        double wins = 0;
    };
    std::array<Band, 5> bands;
    std::vector<std::array<Tally, 5>> by_game;
    for (const Foretold& game : games) {
        auto& tallies = by_game.emplace_back();
        for (const PerSide<double>& chances : game.chances) {
            for (const Side side : both_sides) {
                const auto band = std::min(bands.size() - 1, static_cast<std::size_t>(chances[side] * bands.size()));
                const double won = game.result.winner == side ? 1 : 0;
                const auto calls = static_cast<double>(++bands[band].calls);
                bands[band].called += (chances[side] - bands[band].called) / calls;
                bands[band].won.value += (won - bands[band].won.value) / calls;
                ++tallies[band].calls;
                tallies[band].wins += won;
            }
        }
    }
    for (std::size_t band = 0; band < bands.size(); ++band) {
        if (bands[band].calls == 0) continue;
        Estimate& won = bands[band].won;
        double squares = 0;
        for (const auto& tallies : by_game)
            squares += std::pow(tallies[band].wins - (won.value * tallies[band].calls), 2);
        const double either_way = 1.96 * std::sqrt(squares) / static_cast<double>(bands[band].calls);
        won = {won.value, std::max(0.0, won.value - either_way), std::min(1.0, won.value + either_way)};
    }
    return bands;
}

std::array<Band, 5> calibrate(const Calibration& calibration) {
    const auto& scenarios = calibration.scenarios;
    std::vector<Foretold> games(calibration.games);
    const auto play = [&](std::uint64_t game) {
        games[game] = scenarios[game % scenarios.size()]->foretell(
            calibration.seed + game, {{calibration.bot, calibration.bot}}, calibration.effort);
    };
    // A scenario's first game prepares for the rest.
    const std::uint64_t firsts = std::min<std::uint64_t>(scenarios.size(), games.size());
    for_each_in_parallel(firsts, calibration.threads, play);
    for_each_in_parallel(games.size() - firsts, calibration.threads, [&](std::uint64_t game) { play(firsts + game); });
    return bands_of(games);
}

}  // namespace vedette::lab
