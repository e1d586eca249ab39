#pragma once

#include <array>
#include <cstdint>

#include "rules/hex/sight.hpp"

namespace vedette::hex::recruit {

using hex::within;

/// How many steps each hex is from the nearest goal, walking on open hexes.
class Steps {
public:
    /// Hexes with no way to a goal count this, plus their distance as the crow flies.
    static constexpr int cut_off = 64;

    Steps(HexSet goals, HexSet open) {
        steps_.values.fill(2 * cut_off);
        const HexSet reached = spread(goals, open, HexSet::all(), 0);
        if (!(open - reached).empty()) spread(goals, HexSet::all(), open - reached, cut_off);
    }

    int operator[](Hex hex) const { return steps_[hex]; }

private:
    HexSet spread(HexSet ring, HexSet open, HexSet wanted, int steps) {
        HexSet reached;
        for (; !ring.empty(); ring = (around(ring) & open) - reached, ++steps) {
            for (const Hex hex : (ring & wanted)) steps_[hex] = steps;
            reached |= ring;
        }
        return reached;
    }

    PerHex<std::uint8_t> steps_;
};

}  // namespace vedette::hex::recruit
