#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bots/hex/veteran/attacks.hpp"

/// What the network is told of a position. It names no hex, unit type or card, so that it serves any battle. A change
/// here needs a newly trained network: see docs/training.md.
namespace vedette::hex::veteran {

/// An input is a byte, in which this stands for 1.
inline constexpr int input_one = 32;

using PieceInputs = std::array<std::uint8_t, 88>;
using ArmyInputs = std::array<std::uint8_t, 64>;

/// One side's: a row for each unit and lone leader, and one for the rest.
struct SideInputs {
    FixedList<PieceInputs, max_units + max_leaders> pieces;
    ArmyInputs army{};
};

/// The side that has made its moves, or is making them. Once its turn is over that is the side that is not to play.
Side mover_of(const Position& position);

class Inputs {
public:
    /// The scenario must outlive it.
    explicit Inputs(const Scenario& scenario) : scenario_(scenario), attacks_(scenario) {}

    /// Reads only the hands that the viewer sees. The position is left as it was.
    void read(Position& position, Viewer viewer);

    PerSide<SideInputs> sides;
    /// For each side, the steps that its fighting units have to go to be within shot of the enemy.
    PerSide<int> steps_to_close;

private:
    const Scenario& scenario_;
    Attacks attacks_;
};

}  // namespace vedette::hex::veteran
