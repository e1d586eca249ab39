#pragma once

#include <cstdint>
#include <string>

#include "game/scenario.hpp"
#include "lab/statistics.hpp"

namespace vedette::lab {

struct Match {
    std::string bot;
    std::string opponent;
    /// Pair i uses seed + i twice, with the bots changing sides.
    std::uint64_t pairs = 0;
    std::uint64_t seed = 0;
    int threads = 0;
    /// What both bots' budgets are multiplied by.
    double effort = 1;
};

/// How the first bot did.
struct MatchResult {
    std::uint64_t games = 0;
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;
    std::uint64_t unfinished = 0;
    /// Its wins as each side.
    PerSide<std::uint64_t> wins_as;
    /// Its share of games; one that nobody won counts half.
    double score = 0;
    /// How often its two margins on a seed add up to a lead; a tie is half. Fair even where the scenario is not.
    Estimate pair_score;
};

/// The result is the same on any number of threads. Throws BadName.
MatchResult play_match(const Scenario& scenario, const Match& match);

}  // namespace vedette::lab
