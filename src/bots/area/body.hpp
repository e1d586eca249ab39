#pragma once

#include <algorithm>

#include "bots/area/atlas.hpp"

namespace vedette::area::recruit {

/// Some combat units taken together.
struct Body {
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
    Body operator+(const Body& other) const {
        return {foot + other.foot,   horse + other.horse, guns + other.guns,
                steps + other.steps, worth + other.worth, std::max(long_step, other.long_step),
                longs + other.longs};
    }
};

inline Body body_of(const Battle& battle, const Atlas& atlas, const Pieces& units) {
    Body body;
    for (const Piece id : units& battle.scenario.combat_units) {
        const Kind kind = battle.piece(id).kind;
        const float sp = battle.routed(id) ? battle.sp(id) / 2.0F : battle.sp(id);
        body.foot += kind == Kind::infantry ? sp : 0;
        body.horse += kind == Kind::cavalry ? sp : 0;
        body.guns += kind == Kind::artillery ? sp : 0;
        const Atlas::Rung& rung = atlas.rung(id, battle.position.counters[battle.unit_of(id)].step);
        body.steps += rung.steps_left;
        body.worth += rung.steps_left * rung.worth;
        if (!battle.is_long(id)) continue;
        body.long_step = rung.worth;
        ++body.longs;
    }
    return body;
}

}  // namespace vedette::area::recruit
