#pragma once

#include <cstdint>
#include <string>

#include "bots/hex/veteran/planner.hpp"

namespace vedette::training {

/// What the network is to learn from, as python/training/lessons.py reads it.
struct Lessons {
    /// For each position, the chance that its mover wins and the banners that he will add to his lead, as floats; and
    /// then for him and for his enemy, the number of pieces in two bytes, and the army's inputs.
    std::string positions;
    /// The inputs of the movers' pieces, and of their enemies'.
    std::string movers;
    std::string others;

    std::uint64_t turns = 0;
};

/// One game of the planner against itself or, with no judge, of the recruit. One that stalls teaches nothing.
Lessons play_for_lessons(const hex::Scenario& scenario, const hex::veteran::Judge* judge, std::uint64_t seed);

}  // namespace vedette::training
