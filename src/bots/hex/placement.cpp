#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"

#include <algorithm>

#include "bots/hex/weights.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/sight.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::recruit {
namespace {

float loss_to(const Context& context, const Unit& unit, float faces, Stake stake) {
    if (stake.leader >= weight::sudden_death) stake.leader *= weight::sudden_death_caution;
    // All of it is counted as so many melee dice, and a part of a die pro rata.
    const int per_die = faces_of(context.type(unit).arm) + sabre_faces;
    const float dice = faces / per_die;
    const int whole = static_cast<int>(dice);
    const float low = harm_of(stake, whole, per_die).worth;
    const float high = harm_of(stake, whole + 1, per_die).worth;
    return (low + ((high - low) * (dice - whole))) * weight::caution / context.impatience;
}

/// `steps` counts the step off the board, and `orders` is how many moves they take.
float exit_pull(int steps, int orders) {
    return (weight::order_near_exit * std::max(0, weight::exit_reach - orders)) - (weight::step_to_exit * steps);
}

/// 1 for a unit whose exit is worth a banner.
float exit_urge(const Context& context, goals::Piece piece) {
    return std::min(static_cast<float>(context.scenario.stakes.exit[piece]), weight::most_urge);
}

float exit_pull(Context& context, const Unit& unit) {
    const int steps = context.to_exit()[unit.hex] + 1;
    const int move = std::max(1, context.type(unit).move);
    return exit_urge(context, context.number_of(unit)) * exit_pull(steps, (steps + move - 1) / move);
}

float enemy_pull(Context& context, const Unit& unit) {
    const int steps = context.to_enemy()[unit.hex];
    if (is_spent(context, unit)) return weight::spent_step_back * std::min(steps, weight::front_depth);
    // Guns go no nearer than their range, and foot no nearer than musket shot, unless for an attack.
    const bool gun = context.type(unit).arm == Arm::artillery;
    const int short_of = std::max(steps, gun ? weight::gun_range : 2);
    return context.impatience *
           ((weight::step_at_front * std::max(0, weight::front_depth - short_of)) - (weight::step_to_enemy * short_of));
}

float objective_pull(Context& context, const Unit& unit) {
    const int reach = static_cast<int>(weight::objective_reach * context.urge);
    float pull = weight::step_to_objective * context.urge * std::max(0, reach - context.to_objective()[unit.hex]);
    for (const Objective& objective : context.scenario.objectives) {
        if (!objective.hexes.has(unit.hex) || is_settled(context, objective, context.side)) continue;
        const int wanted = objective.needs.value_or((objective.hexes & context.units(context.enemy)).size() + 1);
        const float own =
            objective.pieces.has(context.number_of(unit)) ? static_cast<float>(objective.worth[context.side]) : 0;
        if (own >= 0 && (objective.hexes & context.units(context.side)).size() > wanted) continue;
        // What it does not score itself, it keeps the enemy from.
        const auto enemys = static_cast<float>(std::max(0.0, objective.worth[context.enemy]));
        const float worth = own != 0 ? context.banner[context.side] : weight::objective;
        pull += weight::objective * worth * (own != 0 ? own : enemys) / wanted;
    }
    return pull;
}

/// A square cannot re-form, nor its card come back, while cavalry stands beside it. One unit is enough.
float pinning_worth(const Context& context, const Unit& unit) {
    float worth = 0;
    for (const Hex hex : neighbours[unit.hex] & context.units(context.enemy)) {
        if (!context.unit_in(hex).square) continue;
        bool pinned = false;
        for (const Hex other : (neighbours[hex] & context.units(context.side)) - HexSet::of(unit.hex))
            pinned = pinned || context.is(context.unit_in(other), Arm::cavalry);
        worth += pinned ? 0 : weight::pinned_square;
    }
    return worth;
}

float bridge_pull(Context& context, const Unit& unit) {
    if (context.scenario.demolition->side == context.side) return -bridge_risk(context, unit.hex);

    const int near = std::max(0, weight::bridge_reach - context.to_bridge()[unit.hex]);
    return weight::step_to_bridge * near * std::min(context.bridge_stake, weight::sudden_death);
}

/// Support, cover and a way back, which matter only near the enemy.
float support_and_cover(const Context& context, const Unit& unit) {
    const Terrain& terrain = context.terrain(unit.hex);
    const Arm arm = context.type(unit).arm;
    const int friends = (neighbours[unit.hex] & context.units(unit.side)).size_up_to(friends_for_support);
    const int cover = terrain.cover.fire_into[Arm::infantry] + (terrain.hill ? 1 : 0);
    const bool cornered = is_cornered(context, unit);
    return (weight::support * friends * friends / (friends_for_support * friends_for_support)) +
           (weight::cover * (arm == Arm::cavalry ? -cover : cover)) - (cornered ? weight::no_retreat : 0);
}

}  // namespace

bool is_spent(const Context& context, const Unit& unit) {
    return unit.blocks == 1 && unit.full > 1 && context.impatience < 2;
}

bool is_runner(Context& context, const Unit& unit) {
    return !context.exits.empty() && exit_urge(context, context.number_of(unit)) > 0 &&
           context.to_exit()[unit.hex] < Steps::cut_off;
}

[[gnu::flatten]] float danger(Context& context, const Unit& unit, Stake stake) {
    const float faces = context.danger().faces_against(unit);
    return faces == 0 ? 0 : loss_to(context, unit, faces, stake);
}

float danger_alone(Context& context, LeaderId id, Hex hex) {
    const float dice = context.danger().faces_against({.terrain = &context.terrain(hex)}, hex);
    const int whole = static_cast<int>(dice) + (dice > 0 ? 1 : 0);
    return weight::lone_leader_caution * hits_of(whole, sabre_faces, 1).at_least * context.leader_stake(id);
}

[[gnu::flatten]] float place_worth(Context& context, const Unit& unit) {
    // Seizing the bridge destroys it, which gains nothing unless that strands somebody.
    if (context.bridge_to_seize(context.side).has(unit.hex))
        return context.bridge_stake > 0 ? context.bridge_stake : -weight::victory;
    const float faces = context.danger().faces_against(unit);
    float worth = faces == 0 ? 0 : -loss_to(context, unit, faces, context.stake(unit));
    const bool runner = is_runner(context, unit);
    if (runner) worth += exit_pull(context, unit);
    if (!runner || context.scenario.scores_for_units[context.side]) worth += enemy_pull(context, unit);
    if (within[weight::front_depth][unit.hex].meets(context.units(context.enemy)))
        worth += support_and_cover(context, unit);
    if (context.is(unit, Arm::cavalry)) worth += pinning_worth(context, unit);
    if (!context.scenario.objectives.empty()) worth += objective_pull(context, unit);
    if (context.bridge_stake > 0) worth += bridge_pull(context, unit);
    return worth;
}

float exit_worth(const Context& context, UnitId id) {
    if (gain_from(context, context.side, {}, {piece_of(id)}).wins) return 2 * weight::victory;
    // An army that leaves the field before it has won has lost.
    if (context.units(context.side).empty()) return -weight::victory;
    return (exit_urge(context, piece_of(id)) * (exit_pull(0, 0) + weight::exit)) - bridge_risk(context);
}

float place_worth_at(Context& context, UnitId id, Hex hex) {
    TrialMove trial(context, id);
    return place_worth(context, trial.at(hex));
}

}  // namespace vedette::hex::recruit
