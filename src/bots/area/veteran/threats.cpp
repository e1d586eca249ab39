#include "bots/area/veteran/threats.hpp"

#include <algorithm>

#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"

namespace vedette::area::veteran {
namespace {

/// How much of a unit counts if its leader must roll, and if it is out of command.
constexpr float if_leader_must_roll = 0.6F;
constexpr float if_out_of_command = 0.25F;
/// How much of a stack's infantry and cavalry could join an assault 1, 2 and 3 areas away.
constexpr std::array<float, 4> foot_arrives{0, 1, 0.75F, 0.35F};
constexpr std::array<float, 4> horse_arrives{0, 0.8F, 0.7F, 0.5F};
/// And how much less if its friends have filled every place from which it could.
constexpr float crowded_out = 0.35F;
/// How much each stack counts beside the strongest.
constexpr float in_support = 0.55F;

void add_arm(Arms& arms, const Battle& battle, Piece unit, float sp) {
    const bool fires = battle.is(unit, Kind::artillery) && !battle.attached(unit);
    (fires ? arms.guns : battle.is(unit, Kind::cavalry) ? arms.horse : arms.foot) += sp;
}

/// The rate at which a strength point scores hits on the stack, in an assault from the front.
float assault_rate(const Battle& battle, const Stack& target, Side attacker) {
    const Terrain& terrain = battle.terrain(target.area);
    const double woods = terrain.woods ? battle.scenario.armies[attacker].infantry_in_woods : 1;
    return static_cast<float>(std::min(woods, terrain.assault)) * recruit::hits_per_sp(battle);
}

/// The attacks on one stack, as they are added up.
struct Attacks {
    float strongest = 0;
    float all = 0;
    bool in_flank = false;

    void add(float strength) {
        strongest = std::max(strongest, strength);
        all += strength;
    }
    [[nodiscard]] float total() const { return strongest + (in_support * (all - strongest)); }
};

void weigh_fire(const Battle& battle, Stack& guns, const Stack& target) {
    const int range = battle.map().distance(guns.area, target.area);
    if (range > 2 || guns.ready[When::later].guns == 0) return;
    if (range > 1 && (range > longest_range_from(battle, guns.area) || !in_sight(battle, guns.area, target.area)))
        return;
    const bool easy = battle.dense(target.area) || battle.position.squares.has(target.area) ||
                      (battle.ground(guns.area).rise && !battle.ground(target.area).rise);
    const Side side = battle.occupied(Side::first).has(guns.area) ? Side::first : Side::second;
    const float rate = recruit::range_factor(battle, range) * recruit::hits_per_sp(battle) *
                       recruit::bonus_factor(easy) *
                       static_cast<float>(fire_factor(battle, side, guns.area, target.area));
    guns.best_shot = std::max(guns.best_shot, rate * target.group.per_hit());
}

/// The areas among `gates` from which the stack could assault after one move.
Areas gates_for(const Battle& battle, const MapCache& map_cache, const Stack& stack, const Areas& gates, int hops) {
    if (hops == 1) return gates & Areas{stack.area};
    if (hops == 2) return gates & battle.ground(stack.area).overland;
    return gates.where([&](Area gate) { return map_cache.hops(stack.area, gate) == 2; });
}

void weigh_threats_to(const Battle& battle, const MapCache& map_cache, ArmyStacks& attackers, Stack& target,
                      const Areas& filled) {
    const Areas gates = in_contact_with(battle, target.area) - battle.occupied(enemy_of(attackers.side));
    const float rate = assault_rate(battle, target, attackers.side);
    const bool easy = battle.dense(target.area) || battle.position.squares.has(target.area);
    Table<When, Attacks, 2> attacks;
    for (Stack& stack : attackers.stacks) {
        const int hops = map_cache.hops(target.area, stack.area);
        if (stack.group.longs > 0) target.from_foot = std::min(target.from_foot, hops);
        weigh_fire(battle, stack, target);
        if (hops > 3) continue;
        const Areas open = gates_for(battle, map_cache, stack, gates, hops);
        if (open.empty()) continue;
        const bool crowded = hops > 1 && (open - filled).empty();
        const bool flanks = hops < 3 && (hops == 1 ? open : open - filled).meets(target.flanks);
        const Works* works = battle.map().works_against(open, target.area);
        const float over_works = works == nullptr ? 1 : static_cast<float>(works->assault);
        const float foot = foot_arrives.at(hops) * (crowded ? crowded_out : 1) * over_works;
        const float horse = horse_arrives.at(hops) * over_works;
        for (const When when : both_times) {
            const float strength = (foot * stack.ready[when].foot) + (horse * stack.ready[when].horse);
            attacks[when].add(strength);
            attacks[when].in_flank |= flanks && strength >= 1;
        }
        const float given = rate * recruit::bonus_factor(easy || flanks) * target.group.per_hit();
        const float taken = recruit::hits_per_sp(battle) * target.group.sp() * (flanks ? float{flanked_factor} : 1) *
                            stack.group.per_hit() / (target.group.sp() + stack.group.troops());
        stack.best_assault = std::max(stack.best_assault, foot * (given - taken));
    }
    for (const When when : both_times) {
        const float hits = attacks[when].total() * rate * recruit::bonus_factor(easy || attacks[when].in_flank);
        // Walls that cancel a hit spare less than a whole one when few are to be expected.
        const float spared = battle.terrain(target.area).absorbs * hits / (hits + 0.6F);
        target.hits[when] = std::clamp(hits - spared, 0.0F, target.group.steps + 1.0F);
    }
}

float readiness_out_of_command(bool on_a_roll) {
    return on_a_roll ? if_leader_must_roll : if_out_of_command;
}

}  // namespace

ArmyStacks::ArmyStacks(const Battle& battle, const MapCache& map_cache, Side army) : side(army) {
    const Position& position = battle.position;
    const Traced traced =
        trace_command(battle, side, position.on_map & battle.scenario.pieces_of[side] & battle.scenario.combat_units);
    const Pieces may_act =
        position.turn.phase == Phase::end_phase ? Pieces() : position.on_map - position.turn.activated;
    stacks.reserve(battle.occupied(side).size());
    for (const Area area : battle.occupied(side)) {
        const Pieces units = battle.units_in(area);
        Stack stack{.area = area, .group = recruit::group_of(battle, map_cache, units)};
        for (const Piece id : units) {
            const float points = recruit::points_for_a_step(battle.scenario, id);
            stack.all_scored += points * map_cache.at_step(id, position.counters[battle.unit_of(id)].step).steps_left;
            if (battle.is_long(id) && battle.terrain(area).has_flanks && !battle.in_square(id))
                stack.flanks |= battle.ground(area).neighbours - front_of(battle, id) - works_manned_by(battle, id);
            if (battle.is_long(id)) stack.scored = points;

            const auto sp = static_cast<float>(battle.sp(id));
            const bool rolls = traced.on_a_roll.has(id);
            const bool commanded = traced.in_command.has(id);
            on_a_roll += rolls ? sp : 0;
            if (battle.routed(id) || battle.held(id) || battle.exhausted(id)) continue;
            const float ready = sp * (commanded ? 1 : readiness_out_of_command(rolls));
            add_arm(stack.ready[When::later], battle, id, ready);
            if (may_act.has(id)) add_arm(stack.ready[When::now], battle, id, ready);
        }
        if (stack.group.longs == 0) stack.scored = stack.all_scored / std::max(1, stack.group.steps);
        if (!battle.terrain(area).stronghold) stack.ways_out = recruit::ways_out(battle, area, side).size();
        stacks.push_back(stack);
    }
}

void weigh_threats(const Battle& battle, const MapCache& map_cache, ArmyStacks& attackers, ArmyStacks& defenders) {
    const Areas filled = battle.occupied(attackers.side).where([&](Area area) {
        return battle.position.load[area].longs >= battle.limits(area).most_long;
    });
    for (Stack& target : defenders.stacks) weigh_threats_to(battle, map_cache, attackers, target, filled);
}

}  // namespace vedette::area::veteran
