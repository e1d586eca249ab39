#include "lab/soak.hpp"

#include <exception>
#include <mutex>
#include <utility>
#include <vector>

#include "core/parallel.hpp"
#include "core/rng.hpp"

namespace vedette::lab {
namespace {

Options draw_options(const ScenarioInfo& info, Options given, std::uint64_t seed) {
    Rng rng(seed);
    for (const OptionInfo& option : info.options) {
        given.try_emplace(option.name, option.values.at(rng.below(option.values.size())));
    }
    return given;
}

void count_played(SoakResult& total, const PlayedOut& played) {
    total.actions += played.actions;
    if (played.result.winner) ++total.wins[*played.result.winner];
    if (played.result.outcome == Outcome::draw) ++total.draws;
    if (played.result.outcome == Outcome::unfinished) ++total.unfinished;
}

}  // namespace

SoakResult run_soak(const Soak& soak) {
    const std::shared_ptr<const Scenario> plain = soak.open(soak.options);
    std::mutex mutex;
    SoakResult total;
    for_each_in_parallel(soak.games, soak.threads, [&](std::uint64_t game) {
        const std::uint64_t seed = soak.seed + game;
        const Options options = soak.random_options ? draw_options(plain->info(), soak.options, seed) : soak.options;
        const auto scenario = soak.random_options ? soak.open(options) : plain;
        try {
            const PlayedOut played = scenario->play_out(seed, soak.bots, Checks::on, soak.effort);
            const std::scoped_lock lock(mutex);
            count_played(total, played);
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex);
            ++total.failures;
            if (!total.first_failure || game < total.first_failure->seed - soak.seed) {
                total.first_failure = {.seed = seed, .options = options, .cause = error.what()};
            }
        }
    });
    return total;
}

LastSound replay_to_last_sound(const Soak& soak, const SoakFailure& failure) {
    const auto scenario = soak.open(failure.options);
    const auto start = [&] { return scenario->start(Key::from_seed(failure.seed), Players::bots_only); };
    // A broken position cannot be loaded, nor undone past a roll: so find the sound actions, then play only those.
    std::vector<std::pair<Side, Move>> sound;
    LastSound last_sound;
    try {
        const std::unique_ptr<Game> game = start();
        if (game->fault()) return last_sound;
        last_sound.game = start();
        while (const std::optional<Side> side = game->to_act()) {
            const Move move = game->suggest(soak.bots[*side], soak.effort);
            last_sound.action = move.action;
            game->act(*side, move);
            if (game->fault()) break;
            sound.emplace_back(*side, move);
            last_sound.action.clear();
        }
    } catch (const std::exception&) {
        if (!last_sound.game) return last_sound;
    }
    for (const auto& [side, move] : sound) last_sound.game->act(side, move);
    return last_sound;
}

}  // namespace vedette::lab
