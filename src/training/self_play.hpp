#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "bots/hex/veteran/planner.hpp"

namespace vedette::training {

/// The first side's chance of winning, and its final margin.
using Amounts = std::array<float, 2>;

/// How a position's worth follows from the next one's.
struct Link {
    // NOLINTNEXTLINE(*-enum-size): it fills out the record.
    enum class Next : std::int16_t { end, turn, other };

    /// To be added to it. That takes out the luck of the dice and the cost of exploring, and puts in any result.
    Amounts shift{};
    /// To be added for this position alone, to take out the luck of a hand that it was not shown.
    Amounts unseen{};
    /// The first side's, so far.
    float lead = 0;
    /// 1 if the first side is the mover, and otherwise -1.
    std::int16_t sign = 1;
    /// A turn's start is one whose forecast may be learnt from.
    Next next = Next::end;
};

/// What the network is to learn from, as python/training/lessons.py reads it.
struct Lessons {
    /// For each position in order of play, its link; and then for the mover and for his enemy, the number of pieces in
    /// two bytes, and the army's inputs.
    std::string positions;
    /// The inputs of the movers' pieces, and of their enemies'.
    std::string movers;
    std::string others;

    std::uint64_t turns = 0;
};

/// One game of the planner against itself or, with no judge, of the recruit. One that stalls teaches nothing.
Lessons play_for_lessons(const hex::Scenario& scenario, const hex::veteran::Judge* judge, std::uint64_t seed);

}  // namespace vedette::training
