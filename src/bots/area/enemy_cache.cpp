#include "bots/area/enemy_cache.hpp"

#include <algorithm>

#include "rules/area/edges.hpp"

namespace vedette::area::recruit {

EnemyCache& EnemyCache::on(const Battle& battle, const MapCache& map_cache, Side side) {
    thread_local PerSide<EnemyCache> kept;
    EnemyCache& enemy_cache = kept[side];
    enemy_cache.side_ = side;
    if (enemy_cache.note_enemy(battle, map_cache)) enemy_cache.rebuild(battle, map_cache);
    enemy_cache.note_friends(battle);
    return enemy_cache;
}

/// True if anything has changed.
bool EnemyCache::note_enemy(const Battle& battle, const MapCache& map_cache) {
    const Position& position = battle.position;
    const Pieces units = position.on_map & battle.scenario.pieces_of[enemy_of(side_)] & battle.scenario.combat_units;
    const FordState& ford = position.ford;
    const Inputs now{map_cache.serial,
                     units,
                     position.routed & units,
                     position.damage,
                     {ford.located, ford.reported, ford.revealed}};
    bool changed = std::exchange(inputs_, now) != now;
    for (const Piece id : units) {
        const std::pair state(position.counters[id].area, position.counters[id].step);
        changed |= std::exchange(seen_[id], state) != state;
    }
    return changed;
}

void EnemyCache::rebuild(const Battle& battle, const MapCache& map_cache) {
    for (const Area area : occupied_) enemies_[area] = {};
    occupied_ = battle.occupied(enemy_of(side_));
    contact_ = contact_zone(battle, side_);
    could_come_ = {};
    fire_ = {};
    to_places_.clear();
    for (auto& by_gait : marches_.values) {
        for (auto& marches : by_gait.values) marches.reset();
    }

    for (const Area source : occupied_) {
        const Group& group = enemies_[source] = group_of(battle, map_cache, battle.units_in(source));
        for (const MapCache::Near& near : map_cache.near(source)) {
            fire_[near.area] += group.guns * near.fire;
            could_come_[near.area] = std::max(could_come_[near.area], near.could_come * group.troops());
        }
    }
    for (const Area source : occupied_) could_come_[source] = enemies_[source].troops();

    MarchMap ranges;
    ranges.values.fill(map_cache.weight.prize_threatened + 1);
    for (const Area source : occupied_) {
        // Both are copies, so that the compiler may take sixteen areas at a time.
        const MarchMap distances = map_cache.distances(source);
        for (std::size_t i = 0; i < max_areas; ++i) ranges.values[i] = std::min(ranges.values[i], distances.values[i]);
    }
    ranges_ = ranges;
}

void EnemyCache::note_friends(const Battle& battle) {
    friends_ = battle.occupied(side_);
    const Areas filled = (contact_ & battle.occupied(side_)).where([&](Area area) {
        return battle.position.load[area].longs >= battle.limits(area).most_long;
    });
    if (std::exchange(filled_, filled) == filled) return;
    marches_[Goal::enemy][Gait::foot].reset();
    to_places_.erase_if([](const MarchesTo& each) { return each.gait == Gait::foot; });
}

MarchMap EnemyCache::delays_for(const Battle& battle, const Weights& weight, Gait gait) const {
    MarchMap delay;
    for (const Area area : contact_) delay[area] = weight.past_enemy;
    for (const Area area : occupied_) {
        const int fight = weight.through_enemy + (battle.position.load[area].sp / weight.sp_per_delay);
        // Only infantry expects to force its way.
        delay[area] = std::min(gait == Gait::mounted ? 2 * fight : fight, unreachable);
    }
    return delay;
}

void EnemyCache::add_queues(const Weights& weight, Gait gait, MarchMap& delay) const {
    for (const Area area : gait == Gait::foot ? filled_ : Areas()) delay[area] += weight.through_friends;
}

const MarchMap& EnemyCache::marches(const Battle& battle, const MapCache& map_cache, Area place, Gait gait) {
    static const MarchMap nowhere;
    if (place == Area::none) return nowhere;
    for (const MarchesTo& each : to_places_) {
        if (each.place == place && each.gait == gait) return each.marches;
    }
    if (to_places_.size() == max_formations) to_places_.clear();
    to_places_.push_back({place, gait, blank_marches()});
    MarchMap& marches = to_places_.back().marches;
    MarchMap delay = delays_for(battle, map_cache.weight, gait);
    add_queues(map_cache.weight, gait, delay);
    marches[place] = delay[place] = 0;
    map_cache.fill_marches(battle, side_, gait, delay, {place}, marches);
    return marches;
}

/// The far bank of a ford that has yet to be found, if the enemy has the town with the bridges.
Areas EnemyCache::banks_to_search(const Battle& battle, const MapCache& map_cache) const {
    const Ford& ford = battle.map().ford;
    const bool in_need = ford.side == side_ && !battle.position.ford.located && occupied_.has(ford.town);
    return map_cache.weight.uses_the_river && in_need ? battle.ground(ford.area).neighbours - map_cache.home[side_]
                                                      : Areas();
}

MarchMap EnemyCache::marches_for(const Battle& battle, const MapCache& map_cache, Goal goal, Gait gait) const {
    MarchMap marches = blank_marches();
    Areas goals = occupied_;
    const auto aim_at = [&](const Areas& areas) {
        goals = areas;
        for (const Area area : areas) marches[area] = 0;
    };
    if (goal == Goal::enemy) {
        for (const Area area : occupied_) {
            marches[area] =
                enemy_in(area).foot > 0 && !battle.terrain(area).stronghold ? 0 : map_cache.weight.march_to_poor_target;
        }
    } else if (goal == Goal::safety) {
        aim_at((map_cache.safe_bank[side_] | banks_to_search(battle, map_cache)) - occupied_);
    } else {
        aim_at(battle.map().areas.ids() - battle.scenario.forbidden[side_]);
    }
    MarchMap delay = goal == Goal::enemy ? MarchMap() : delays_for(battle, map_cache.weight, gait);
    if (goal == Goal::enemy) add_queues(map_cache.weight, gait, delay);
    map_cache.fill_marches(battle, side_, gait, delay, goals, marches);
    return marches;
}

}  // namespace vedette::area::recruit
