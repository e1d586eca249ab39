// vedette_self_play NETWORK FOLDER SEED GAMES THREADS BATTLE…
// Plays so many games of each hex battle, and writes their lessons into the folder. A NETWORK of "recruit" has that bot
// play. It prints the number of games that were finished, and of their turns. python/training runs it.
#include <fmt/format.h>

#include <fstream>
#include <iostream>

#include "core/parallel.hpp"
#include "formats/files.hpp"
#include "formats/hex.hpp"
#include "game/catalogue.hpp"
#include "game/scenario_of.hpp"
#include "training/self_play.hpp"

namespace vedette::training {
namespace {

constexpr std::size_t first_battle = 5;

std::ofstream lesson_file(const std::filesystem::path& path) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    return file;
}

void run(const std::vector<std::string>& arguments) {
    if (arguments.size() <= first_battle) throw std::runtime_error("give NETWORK FOLDER SEED GAMES THREADS BATTLE…");
    const bool learnt = arguments[0] != "recruit";
    const Network network = learnt ? network_from(read_file(arguments[0], SIZE_MAX)) : Network();
    const hex::veteran::Judge judge{network,
                                    {built_in_weights("hex").of_features, hex::veteran::Forecast::feature_names()}};
    const std::filesystem::path folder = arguments[1];
    const std::uint64_t seed = std::stoull(arguments[2]);
    const std::uint64_t games = std::stoull(arguments[3]);
    const std::span battles = std::span(arguments).subspan(first_battle);

    std::ofstream positions = lesson_file(folder / "positions");
    std::ofstream movers = lesson_file(folder / "movers");
    std::ofstream others = lesson_file(folder / "others");
    std::uint64_t finished = 0;
    std::uint64_t turns = 0;
    stream_in_parallel(
        0, std::stoi(arguments[4]), [&](std::uint64_t battle) { return battle < battles.size(); },
        [&](std::uint64_t battle) {
            const auto opened = open_scenario(battles[battle]);
            if (opened->info().ruleset != "hex") throw std::runtime_error(battles[battle] + " is not a hex battle");
            const auto scenario = std::static_pointer_cast<const ScenarioOf<hex::Format>>(opened);
            std::vector<Lessons> played;
            played.reserve(games);
            for (std::uint64_t game = 0; game < games; ++game)
                played.push_back(play_for_lessons(scenario->battle, learnt ? &judge : nullptr,
                                                  Rng(seed + (battle * games) + game).next()));
            return [&, played = std::move(played)] {
                for (const Lessons& lessons : played) {
                    positions << lessons.positions;
                    movers << lessons.movers;
                    others << lessons.others;
                    finished += lessons.turns > 0 ? 1 : 0;
                    turns += lessons.turns;
                }
            };
        });
    for (std::ofstream* file : {&positions, &movers, &others}) file->close();
    fmt::print("{} {}\n", finished, turns);
}

}  // namespace
}  // namespace vedette::training

int main(int count, char** words) {
    try {
        vedette::training::run({words + 1, words + count});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
