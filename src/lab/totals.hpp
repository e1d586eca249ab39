#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/scenario.hpp"
#include "lab/statistics.hpp"

namespace vedette::lab {

/// The games that had one length or margin, and the first of them.
struct Bar {
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    /// How that first game ended: the winning side's number, or -1, and why. Older progress files have no reason.
    int winner = -1;
    std::string reason;
};

/// An amount summed over games, and the games in which something came about.
struct Count {
    std::uint64_t amount = 0;
    std::uint64_t games = 0;
};

/// A run's games, each set against the first run's game on the same seed.
struct Contrast {
    /// By side: the seeds that it won only in this run, and only in the first.
    std::array<std::uint64_t, 2> gained{};
    std::array<std::uint64_t, 2> forfeited{};
    Moments margin;
    Moments turns;
    /// The seeds whose games differed in result or length.
    std::uint64_t differed = 0;
};

/// All that is kept of one run. Its size does not grow with the number of games.
struct RunTotals {
    std::array<std::uint64_t, 2> wins{};
    std::uint64_t draws = 0;
    std::uint64_t unfinished = 0;
    Moments margin;
    Moments turns;
    std::map<double, Bar> margins;
    std::map<int, Bar> lengths;
    /// By the winning side's number, or -1, and the chronicle's words.
    std::map<std::pair<int, std::string>, std::uint64_t> endings;
    /// The strength lost, and the games in which it was destroyed.
    std::map<int, Count> units;
    std::map<int, std::uint64_t> fights;
    std::map<int, std::uint64_t> losses;
    std::map<std::string, Count, std::less<>> rules;
    Contrast contrast;
};

struct Totals {
    /// Played in every run.
    std::uint64_t games = 0;
    std::vector<RunTotals> runs;
    /// How many of those games were played before a rule or a bot was corrected.
    std::uint64_t earlier_games = 0;

    /// One game for each run. Seeds must come in order, since the order of a sum of fractions changes it.
    void add(std::uint64_t seed, std::span<const Chronicled> played);
};

JsonText totals_json(const Totals& totals);
/// Throws a Json::exception.
Totals totals_from(const Json& json);

}  // namespace vedette::lab
