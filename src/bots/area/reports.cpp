#include "bots/area/reports.hpp"

#include <algorithm>

#include "rules/area/edges.hpp"

namespace vedette::area::recruit {

Reports& Reports::on(const Battle& battle, const Atlas& atlas, Side side) {
    thread_local PerSide<Reports> kept;
    Reports& reports = kept[side];
    reports.side_ = side;
    if (reports.note_enemy(battle, atlas)) reports.scout(battle, atlas);
    reports.note_friends(battle, atlas);
    return reports;
}

/// True if anything has changed.
bool Reports::note_enemy(const Battle& battle, const Atlas& atlas) {
    const Position& position = battle.position;
    const Pieces units = position.on_map & battle.scenario.pieces_of[enemy_of(side_)] & battle.scenario.combat_units;
    const FordState& ford = position.ford;
    const Setting now{
        atlas.serial, units, position.routed & units, position.damage, {ford.located, ford.reported, ford.revealed}};
    bool changed = std::exchange(setting_, now) != now;
    for (const Piece id : units) {
        const std::pair state(position.counters[id].area, position.counters[id].step);
        changed |= std::exchange(seen_[id], state) != state;
    }
    return changed;
}

void Reports::scout(const Battle& battle, const Atlas& atlas) {
    for (const Area area : occupied_) enemies_[area] = {};
    occupied_ = battle.occupied(enemy_of(side_));
    contact_ = contact_zone(battle, side_);
    could_come_ = {};
    fire_ = {};
    for (auto& by_gait : fields_.values) {
        for (auto& field : by_gait.values) field.reset();
    }

    for (const Area source : occupied_) {
        const Body& body = enemies_[source] = body_of(battle, atlas, battle.units_in(source));
        for (const Atlas::Near& near : atlas.near(source)) {
            fire_[near.area] += body.guns * near.fire;
            could_come_[near.area] = std::max(could_come_[near.area], near.could_come * body.troops());
        }
    }
    for (const Area source : occupied_) could_come_[source] = enemies_[source].troops();

    Field ranges;
    ranges.values.fill(atlas.weight.prize_threatened + 1);
    for (const Area source : occupied_) {
        // Both are copies, so that the compiler may take sixteen areas at a time.
        const Field distances = atlas.distances(source);
        for (std::size_t i = 0; i < max_areas; ++i) ranges.values[i] = std::min(ranges.values[i], distances.values[i]);
    }
    ranges_ = ranges;
}

void Reports::note_friends(const Battle& battle, const Atlas& atlas) {
    const Areas filled = (contact_ & battle.occupied(side_)).where([&](Area area) {
        return battle.position.load[area].longs >= battle.limits(area).most_long;
    });
    Areas wanted;
    for (const Atlas::Prize& prize : atlas.prizes) wanted.add(prize.area);
    wanted -= battle.position.control[side_];
    if (std::exchange(wanted_, wanted) != wanted) fields_[Goal::prize] = {};
    if (std::exchange(filled_, filled) == filled) return;
    fields_[Goal::prize][Gait::foot].reset();
    fields_[Goal::enemy][Gait::foot].reset();
}

Field Reports::delays_for(const Battle& battle, const Weights& weight, Goal goal, Gait gait) const {
    Field delay;
    if (goal != Goal::enemy) {
        for (const Area area : contact_) delay[area] = weight.past_enemy;
        for (const Area area : occupied_) {
            const int fight = weight.through_enemy + (battle.position.load[area].sp / weight.sp_per_delay);
            // Only infantry expects to force its way.
            delay[area] = std::min(gait == Gait::mounted ? 2 * fight : fight, unreachable);
        }
    }
    if (gait == Gait::foot && (goal == Goal::enemy || goal == Goal::prize)) {
        for (const Area area : filled_) delay[area] += weight.through_friends;
    }
    return delay;
}

/// The far bank of a ford that has yet to be found, if the enemy has the town with the bridges.
Areas Reports::banks_to_search(const Battle& battle, const Atlas& atlas) const {
    const Ford& ford = battle.map().ford;
    const bool in_need = ford.side == side_ && !battle.position.ford.located && occupied_.has(ford.town);
    return atlas.weight.minds_the_river && in_need ? battle.ground(ford.area).neighbours - atlas.home[side_] : Areas();
}

Field Reports::field_for(const Battle& battle, const Atlas& atlas, Goal goal, Gait gait) const {
    Field field = blank_field();
    Areas goals = occupied_;
    const auto aim_at = [&](const Areas& areas) {
        goals = areas;
        for (const Area area : areas) field[area] = 0;
    };
    if (goal == Goal::enemy) {
        for (const Area area : occupied_) {
            field[area] = enemy_in(area).foot > 0 && !battle.terrain(area).stronghold ? 0 : atlas.weight.poor_quarry;
        }
    } else if (goal == Goal::safety) {
        aim_at((atlas.haven[side_] | banks_to_search(battle, atlas)) - occupied_);
    } else if (goal == Goal::permitted) {
        aim_at(battle.map().areas.ids() - battle.scenario.victory.forbidden[side_]);
    } else {
        aim_at(wanted_);
    }
    atlas.spread(battle, side_, gait, delays_for(battle, atlas.weight, goal, gait), goals, field);
    return field;
}

}  // namespace vedette::area::recruit
