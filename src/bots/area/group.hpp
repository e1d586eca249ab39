#pragma once

#include <algorithm>

#include "bots/area/map_cache.hpp"

namespace vedette::area::recruit {

/// Some combat units taken together.
struct Group {
    float foot = 0;
    float horse = 0;
    float guns = 0;
    /// The steps that they have left, and what it would cost to lose them all.
    int steps = 0;
    float worth = 0;
    /// What the next hit would cost, if a long unit must take it; else 0.
    float long_step = 0;
    int longs = 0;

    [[nodiscard]] float troops() const { return foot + horse; }
    [[nodiscard]] float sp() const { return foot + horse + guns; }
    [[nodiscard]] float per_hit() const { return long_step > 0 ? long_step : worth / std::max(1, steps); }
    Group operator+(const Group& other) const {
        return {foot + other.foot,   horse + other.horse, guns + other.guns,
                steps + other.steps, worth + other.worth, std::max(long_step, other.long_step),
                longs + other.longs};
    }
};

inline Group group_of(const Battle& battle, const MapCache& map_cache, const Pieces& units) {
    Group group;
    for (const Piece id : units& battle.scenario.combat_units) {
        const Kind kind = battle.piece(id).kind;
        const float sp = battle.sp(id) * (battle.routed(id) ? float{routed_factor} : 1);
        group.foot += kind == Kind::infantry ? sp : 0;
        group.horse += kind == Kind::cavalry ? sp : 0;
        group.guns += kind == Kind::artillery ? sp : 0;
        const MapCache::StepWorth& at_step = map_cache.at_step(id, battle.position.counters[battle.unit_of(id)].step);
        group.steps += at_step.steps_left;
        group.worth += at_step.steps_left * at_step.worth;
        if (!battle.is_long(id)) continue;
        group.long_step = at_step.worth;
        ++group.longs;
    }
    return group;
}

}  // namespace vedette::area::recruit
