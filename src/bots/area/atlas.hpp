#pragma once

#include <cstdint>
#include <vector>

#include "rules/area/battle.hpp"

namespace vedette::area::recruit {

/// The half movement points from each area to the nearest of some goals.
using Field = Table<Area, std::uint8_t, max_areas>;
inline constexpr int unreachable = 120;

/// A field with no goal yet.
Field blank_field();

/// What the recruit works out once about a scenario.
struct Atlas {
    explicit Atlas(const Scenario& scenario);

    /// A way into an area, from a neighbour.
    struct Approach {
        Area from;
        /// By gait; 0 where barred.
        Table<Gait, std::uint8_t, 3> cost;
        /// It depends on a bridge or on the ford.
        bool passing;
    };
    struct Prize {
        Area area;
        /// What either side gains by having it rather than the other.
        float worth;
        Field march;
    };

    /// Spreads a field from its goals, over the bridges that stand. `delay` is added for going on from an area.
    void spread(const Battle& battle, Side side, Gait gait, const Field& delay, Field& field) const;
    /// Areas along which command is traced, with every bridge standing and no enemy.
    [[nodiscard]] int hops(Area a, Area b) const { return hops_[static_cast<std::size_t>(a)][b]; }

    [[nodiscard]] int hops_to_prize(Area area) const;

    std::vector<Prize> prizes;
    /// The bank with most of an army's road exits, and the part of it that is clear of the river.
    PerSide<Areas> home;
    PerSide<Areas> haven;

private:
    Table<Area, std::vector<Approach>, max_areas> approaches_;
    std::vector<Field> hops_;
};

}  // namespace vedette::area::recruit
