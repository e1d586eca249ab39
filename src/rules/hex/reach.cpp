#include "rules/hex/reach.hpp"

#include <algorithm>

#include "rules/hex/sight.hpp"

namespace vedette::hex {

Reach::Reach(const Works& works, const Ground& ground, Hex from, int allowance) {
    const bool fortified = entrenched(works).meets(within[allowance][from]);
    if (fortified) {
        for (const Hexside side : all_hexsides) {
            const Hexside back = clockwise(side, 3);
            barriers_[side] = works[side] | step(works[back], back);
        }
    }
    HexSet seen = going_[0] = HexSet::of(from);
    for (int n = 1; n <= allowance; ++n) {
        const HexSet last = going_[n - 1];
        if (exit_ == Hex::off) exit_ = (last & ground.exits).first();
        HexSet level = fortified ? HexSet() : around(last);
        HexSet climbed;
        if (fortified) {
            for (const Hexside side : all_hexsides) {
                level |= step(last - barriers_[side], side);
                climbed |= step(last & barriers_[side], side);
            }
        }
        going_[n] = (level & ground.open) - ground.stops - seen;
        halted_[n] = ((level & ground.stops) | climbed) & ground.open;
        seen |= going_[n];
        ends_ |= going_[n] | halted_[n];
    }
    ends_ = ends_ - ground.no_stopping - HexSet::of(from);
}

Path Reach::path_to(Hex hex, int spare) const {
    Path path;
    path.push_back(hex);
    if (hex == Hex::off) {
        hex = exit_;
        path.push_back(hex);
    }
    const Route route = route_to(hex, spare);
    for (int n = route.hexes; n > 0; --n) {
        // Only a last step that ends the move in any case may cross field works.
        const bool may_climb = route.halted && n == route.hexes;
        for (const Hexside side : all_hexsides) {
            if (!going_[n - 1].has(neighbour(hex, side)) || (barriers_[side].has(hex) && !may_climb)) continue;
            hex = neighbour(hex, side);
            break;
        }
        path.push_back(hex);
    }
    std::ranges::reverse(path);
    return path;
}

bool works_between(const Works& works, Hex a, Hex b) {
    return behind_works(works, a, b) || behind_works(works, b, a);
}

}  // namespace vedette::hex
