#pragma once

#include <algorithm>
#include <array>

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// How a piece gets to one hex.
struct Route {
    int hexes = 0;
    /// Terrain, field works or a lone leader ended the move.
    bool halted = false;
};

/// Where one piece can go in one move.
class Reach {
public:
    struct Ground {
        HexSet open;
        /// Hexes that end a move, and hexes that may be crossed but not stopped on.
        HexSet stops;
        HexSet no_stopping;
        HexSet exits;
    };

    Reach(const Works& works, const Ground& ground, Hex from, int allowance);

    [[nodiscard]] HexSet ends() const { return ends_; }
    [[nodiscard]] bool may_exit() const { return exit_ != Hex::off; }

    /// The shortest way to one of ends(), or a longer one of up to `spare` hexes that is not halted by field works.
    [[nodiscard]] Route route_to(Hex hex, int spare = 0) const {
        int hexes = 0;
        while (hexes <= max_move && !(going_[hexes] | halted_[hexes]).has(hex)) ++hexes;
        if (hexes > max_move || going_[hexes].has(hex)) return {hexes, false};
        for (int longer = hexes + 1; longer <= std::min(spare, max_move); ++longer) {
            if (going_[longer].has(hex)) return {longer, false};
        }
        return {hexes, true};
    }
    /// `hex` may be `off`, if may_exit().
    [[nodiscard]] Path path_to(Hex hex, int spare = 0) const;

private:
    /// For each hexside, the hexes whose edge there has field works on either side of it.
    Works barriers_;
    /// Hexes first reached in so many steps and able to go on, and hexes reached in so many and halted.
    std::array<HexSet, max_move + 1> going_;
    std::array<HexSet, max_move + 1> halted_;
    HexSet ends_;
    Hex exit_ = Hex::off;
};

/// Whether field works lie between two adjacent hexes.
bool works_between(const Works& works, Hex a, Hex b);

}  // namespace vedette::hex
