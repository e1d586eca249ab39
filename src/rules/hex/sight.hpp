#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Whether the line between two hex centres, at most max_range apart, is clear. Pieces in `overlooked` do not block.
bool in_sight(const Battle& battle, Hex from, Hex to, HexSet overlooked = {});

/// The friends that a battery on a hill may fire over.
HexSet fired_over(const Battle& battle, const Unit& firer);

inline bool has_works(const Works& works, Hex hex) {
    HexSet any;
    for (const HexSet side : works.values) any |= side;
    return any.has(hex);
}

/// Whether an attack between the two hexes crosses field works that belong to `hex`.
bool behind_works(const Works& works, Hex hex, Hex other);

}  // namespace vedette::hex
