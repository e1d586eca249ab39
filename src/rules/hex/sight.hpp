#pragma once

#include <array>

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// `within[n][hex]`: the hexes at most n from that one.
inline constexpr auto within = [] {
    std::array<PerHex<HexSet>, max_range + 1> sets;
    for (const Hex hex : HexSet::all()) {
        sets[0][hex] = HexSet::of(hex);
        for (int n = 1; n <= max_range; ++n) sets[n][hex] = sets[n - 1][hex] | around(sets[n - 1][hex]);
    }
    return sets;
}();

/// Whether the line between two hex centres, at most max_range apart, is clear. Pieces in `overlooked` do not block.
bool in_sight(const Battle& battle, Hex from, Hex to, HexSet overlooked = {});

/// Those of `targets` for which that is so.
HexSet in_sight_among(const Battle& battle, Hex from, HexSet targets, HexSet overlooked = {});

/// The friends that a battery on a hill may fire over.
HexSet fired_over(const Battle& battle, const Unit& firer);

inline HexSet entrenched(const Works& works) {
    const auto& sides = works.values;
    return sides[0] | sides[1] | sides[2] | sides[3] | sides[4] | sides[5];
}

inline bool has_works(const Works& works, Hex hex) {
    return entrenched(works).has(hex);
}

/// behind_works(), for a hex that has some.
bool works_face(const Works& works, Hex hex, Hex other);

/// Whether an attack between the two hexes crosses field works that belong to `hex`.
inline bool behind_works(const Works& works, Hex hex, Hex other) {
    return has_works(works, hex) && works_face(works, hex, other);
}

}  // namespace vedette::hex
