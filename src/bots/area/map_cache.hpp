#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "bots/area/weights.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area::recruit {

/// The half movement points from each area to the nearest of some goals.
using MarchMap = Table<Area, std::uint8_t, max_areas>;
inline constexpr int unreachable = 120;

/// With no goal yet.
MarchMap blank_marches();

/// The hits that a strength point is expected to score.
inline float hits_per_sp(const Battle& battle) {
    return static_cast<float>(dice_per_strength(battle.scenario.series) * hit_chance(0));
}

/// The factor on that if the roll earns a bonus, as against a dense target.
constexpr float bonus_factor(bool earned) {
    return earned ? static_cast<float>(hit_chance(1) / hit_chance(0)) : 1;
}

/// The victory points that each of the unit's steps costs its side.
inline float points_for_a_step(const Scenario& scenario, Piece unit) {
    const PieceSetUp& piece = scenario.pieces[unit];
    const goals::Piece whole = goal_piece(piece.marker_of == Piece::none ? unit : piece.marker_of);
    const auto steps = static_cast<double>(std::max<std::size_t>(1, piece.track.size()));
    return static_cast<float>(std::abs(scenario.stakes.strength[whole] + (scenario.stakes.loss[whole] / steps)));
}

inline float range_factor(const Battle& battle, int range) {
    return static_cast<float>(area::range_factor(battle.scenario.series, range));
}

/// What a script works out once about a scenario.
struct MapCache {
    explicit MapCache(const Scenario& scenario, const Weights& weights = {});

    /// A way into an area, from a neighbour.
    struct Approach {
        Area from;
        /// By gait; 0 where barred.
        Table<Gait, std::uint8_t, 3> cost;
        /// It depends on a bridge or on the ford.
        bool conditional;
    };
    struct Prize {
        Area area;
        /// What either side gains by having it rather than the other.
        float worth;
        MarchMap march;
    };
    /// An area within two of an enemy stack, and the shares of the stack's guns and troops that count there.
    struct Near {
        Area area;
        float fire;
        float could_come;
    };
    /// A combat unit at one step of its track.
    struct StepWorth {
        /// What it costs its owner to lose this step.
        float worth;
        int steps_left;
    };

    /// Fills in the marches from the goals, over the bridges that stand. `delay` is added for going on from an area.
    void fill_marches(const Battle& battle, Side side, Gait gait, const MarchMap& delay, const Areas& goals,
                      MarchMap& marches) const;
    /// Areas along which command is traced, with every bridge standing and no enemy.
    [[nodiscard]] int hops(Area a, Area b) const { return hops_[static_cast<std::size_t>(a)][b]; }
    /// Map::distance() to every area.
    [[nodiscard]] const MarchMap& distances(Area from) const { return distances_[static_cast<std::size_t>(from)]; }
    [[nodiscard]] const std::vector<Near>& near(Area area) const { return near_[area]; }
    [[nodiscard]] int hops_to_prize(Area area) const { return hops_to_prize_[area]; }
    /// The nearest, or `none`.
    [[nodiscard]] Area prize_near(Area area) const { return prize_near_[area]; }
    [[nodiscard]] float prize_at(Area area) const { return prize_at_[area]; }
    [[nodiscard]] const StepWorth& at_step(Piece unit, int step) const { return step_worths_[unit][step]; }

    Weights weight;
    /// Unique to this cache and its copies.
    std::uint64_t serial;
    std::vector<Prize> prizes;
    /// There are too many prizes for an army to mass on one.
    bool wide_front = false;
    /// The bank with most of an army's road exits, and the part of it that is clear of the river.
    PerSide<Areas> home;
    PerSide<Areas> safe_bank;

private:
    static constexpr std::array<int, 3> common_costs{1, 2, 4};
    /// The ways into one area for one gait.
    struct Approaches {
        std::array<Areas, common_costs.size()> common;
        std::vector<Approach> others;
    };

    void note_approach(Area to, const Approach& way);
    void note_surroundings(const Battle& battle, Area source);

    Table<Gait, std::vector<Approaches>, 3> approaches_;
    std::vector<MarchMap> hops_;
    std::vector<MarchMap> distances_{blank_marches()};
    Table<Area, std::vector<Near>, max_areas> near_;
    MarchMap hops_to_prize_ = blank_marches();
    Table<Area, Area, max_areas> prize_near_;
    Table<Area, float, max_areas> prize_at_;
    Table<Piece, std::vector<StepWorth>, max_pieces> step_worths_;
};

}  // namespace vedette::area::recruit
