#pragma once

#include <cstdint>
#include <vector>

#include "bots/area/weights.hpp"
#include "rules/area/dice.hpp"

namespace vedette::area::recruit {

/// The half movement points from each area to the nearest of some goals.
using Field = Table<Area, std::uint8_t, max_areas>;
inline constexpr int unreachable = 120;

/// A field with no goal yet.
Field blank_field();

/// The hits that a strength point is expected to score.
inline float hits_per_sp(const Battle& battle) {
    return battle.scenario.series.halved_dice ? 1.0F / 12 : 1.0F / 6;
}

inline float range_factor(const Battle& battle, int range) {
    return static_cast<float>(area::range_factor(battle.scenario.series, range));
}

/// What a script works out once about a scenario.
struct Atlas {
    explicit Atlas(const Scenario& scenario, const Weights& weights = {});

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
    /// An area within two of an enemy stack, and the shares of the stack's guns and troops that count there.
    struct Near {
        Area area;
        float fire;
        float could_come;
    };
    /// A combat unit at one step of its track.
    struct Rung {
        /// What it costs its owner to lose this step.
        float worth;
        int steps_left;
    };

    /// Spreads a field from its goals, over the bridges that stand. `delay` is added for going on from an area.
    void spread(const Battle& battle, Side side, Gait gait, const Field& delay, const Areas& goals, Field& field) const;
    /// Areas along which command is traced, with every bridge standing and no enemy.
    [[nodiscard]] int hops(Area a, Area b) const { return hops_[static_cast<std::size_t>(a)][b]; }
    /// Map::distance() to every area.
    [[nodiscard]] const Field& distances(Area from) const { return distances_[static_cast<std::size_t>(from)]; }
    [[nodiscard]] const std::vector<Near>& near(Area area) const { return near_[area]; }
    [[nodiscard]] int hops_to_prize(Area area) const { return hops_to_prize_[area]; }
    [[nodiscard]] float prize_at(Area area) const { return prize_at_[area]; }
    [[nodiscard]] const Rung& rung(Piece unit, int step) const { return rungs_[unit][step]; }

    Weights weight;
    /// No two atlases have the same, unless one is a copy of the other.
    std::uint64_t serial;
    std::vector<Prize> prizes;
    /// The bank with most of an army's road exits, and the part of it that is clear of the river.
    PerSide<Areas> home;
    PerSide<Areas> haven;

private:
    static constexpr std::array<int, 3> common_costs{1, 2, 4};
    /// The ways into one area for one gait.
    struct Approaches {
        std::array<Areas, common_costs.size()> common;
        std::vector<Approach> others;
    };

    void note_approach(Area to, const Approach& way);
    void survey_around(const Battle& battle, Area source);

    Table<Gait, std::vector<Approaches>, 3> approaches_;
    std::vector<Field> hops_;
    std::vector<Field> distances_{blank_field()};
    Table<Area, std::vector<Near>, max_areas> near_;
    Field hops_to_prize_ = blank_field();
    Table<Area, float, max_areas> prize_at_;
    Table<Piece, std::vector<Rung>, max_pieces> rungs_;
};

}  // namespace vedette::area::recruit
