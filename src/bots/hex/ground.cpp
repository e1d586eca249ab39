#include "bots/hex/ground.hpp"

#include <algorithm>

#include "bots/hex/bridge.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/dice.hpp"
#include "rules/hex/sight.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex::recruit {
namespace {

int faces_of(Arm arm) {
    return static_cast<int>(std::ranges::count(battle_die, face_of(arm)));
}

/// The faces that a threat would score with, over all its dice.
float threat_faces(const Outlook& outlook, const Threat& threat, const Fighter& target, Hex hex) {
    const Unit& foe = *threat.unit;
    const UnitType& type = outlook.type(foe);
    const int range = distance(foe.hex, hex);
    const bool melee = threat.melee.has(hex);
    const Shot shot{.roller = {&type, &outlook.terrain(melee && range > 1 ? hex : foe.hex), foe.blocks, foe.square},
                    .target = target,
                    .range = melee ? 1 : std::min(range, type.range),
                    .moved = range > (melee ? 1 : type.range)};
    const int dice = battle_dice(outlook.scenario.charts, shot).total();
    if (target.type == nullptr) return melee ? dice : 0;
    float faces = dice * (faces_of(target.type->arm) + (melee && type.sabres_hit ? 1 : 0));
    if (melee && range > 1) faces *= weight::charge;
    if (type.arm == Arm::cavalry && target.type->arm == Arm::infantry && !target.square &&
        outlook.hands[outlook.side] >= cards_to_form_square) {
        faces *= weight::charge_at_square;
    }
    return faces;
}

float faces_against(Outlook& outlook, Fighter target, Hex hex) {
    const bool entrenched = outlook.position.works != Works{};
    float all = 0;
    float worst = 0;
    for (const Threat& threat : outlook.threats()) {
        if (!threat.any.has(hex)) continue;
        target.behind_works = entrenched && behind_works(outlook.position.works, hex, threat.unit->hex);
        const float faces = threat_faces(outlook, threat, target, hex);
        all += faces;
        worst = std::max(worst, faces);
    }
    return worst + (weight::further_attack * (all - worst));
}

/// `steps` counts the step off the board, and `orders` is how many moves they take.
float exit_pull(int steps, int orders) {
    return (weight::order_near_exit * std::max(0, weight::exit_reach - orders)) - (weight::step_to_exit * steps);
}

float exit_pull(Outlook& outlook, const Unit& unit) {
    const int steps = outlook.to_exit()[unit.hex] + 1;
    const int move = std::max(1, outlook.type(unit).move);
    return exit_pull(steps, (steps + move - 1) / move);
}

float enemy_pull(Outlook& outlook, const Unit& unit) {
    const int steps = outlook.to_enemy()[unit.hex];
    if (is_spent(outlook, unit)) return weight::spent_step_back * std::min(steps, weight::front_depth);
    // Guns go no nearer than their range, and foot no nearer than musket shot, unless for an attack.
    const bool gun = outlook.type(unit).arm == Arm::artillery;
    const int short_of = std::max(steps, gun ? weight::gun_range : 2);
    return outlook.impatience *
           ((weight::step_at_front * std::max(0, weight::front_depth - short_of)) - (weight::step_to_enemy * short_of));
}

float objective_pull(Outlook& outlook, const Unit& unit) {
    float pull = weight::step_to_objective * std::max(0, weight::objective_reach - outlook.to_objective()[unit.hex]);
    for (std::size_t i = 0; i < outlook.scenario.objectives.size(); ++i) {
        const Objective& objective = outlook.scenario.objectives[i];
        if (!objective.hexes.has(unit.hex)) continue;
        const bool settled = objective.permanent && outlook.position.objectives_held[outlook.side][i];
        const int wanted = objective.needs.value_or((objective.hexes & outlook.units(outlook.enemy)).size() + 1);
        if (settled || (objective.hexes & outlook.units(outlook.side)).size() > wanted) continue;
        const float worth = objective.scores[outlook.side] ? outlook.banner[outlook.side] : weight::objective;
        pull += weight::objective * worth * objective.banners / wanted;
    }
    return pull;
}

float bridge_pull(Outlook& outlook, const Unit& unit) {
    if (outlook.scenario.demolition->side == outlook.side) return -bridge_risk(outlook, unit.hex);

    const int near = std::max(0, weight::bridge_reach - outlook.to_bridge()[unit.hex]);
    return weight::step_to_bridge * near * std::min(outlook.bridge_stake, weight::sudden_death);
}

/// Support, cover and a way back, which matter only near the enemy.
float footing(const Outlook& outlook, const Unit& unit) {
    const Terrain& terrain = outlook.terrain(unit.hex);
    const Arm arm = outlook.type(unit).arm;
    const int friends = std::min(2, (neighbours[unit.hex] & outlook.units(unit.side)).size());
    const int cover = terrain.cover.fire_into[Arm::infantry] + (terrain.hill ? 1 : 0);
    const bool cornered = !rear_of(HexSet::of(unit.hex), outlook.edge(unit.side)).meets(outlook.room_for(unit));
    return (weight::support * friends * friends / 4) + (weight::cover * (arm == Arm::cavalry ? -cover : cover)) -
           (cornered ? weight::no_retreat : 0);
}

}  // namespace

bool is_spent(const Outlook& outlook, const Unit& unit) {
    return unit.blocks == 1 && unit.full > 1 && outlook.impatience < 2;
}

bool is_runner(Outlook& outlook, const Unit& unit) {
    return !outlook.exits.empty() && outlook.to_exit()[unit.hex] < Steps::cut_off;
}

float danger(Outlook& outlook, const Unit& unit, Stake stake) {
    const UnitType& type = outlook.type(unit);
    const float faces = faces_against(outlook, {&type, &outlook.terrain(unit.hex), unit.blocks, unit.square}, unit.hex);
    if (faces == 0) return 0;
    if (stake.leader >= weight::sudden_death) stake.leader *= weight::hunted;
    // All of it is counted as so many melee dice, and a part of a die pro rata.
    const int per_die = faces_of(type.arm) + 1;
    const float dice = faces / per_die;
    const int whole = static_cast<int>(dice);
    const float low = harm_of(stake, whole, per_die).worth;
    const float high = harm_of(stake, whole + 1, per_die).worth;
    return (low + ((high - low) * (dice - whole))) * weight::caution / outlook.impatience;
}

float danger_alone(Outlook& outlook, LeaderId id, Hex hex) {
    const float dice = faces_against(outlook, {.terrain = &outlook.terrain(hex)}, hex);
    const int whole = static_cast<int>(dice) + (dice > 0 ? 1 : 0);
    return weight::lone_leader_caution * hits_of(whole, 1, 1).at_least * outlook.leader_stake(id);
}

float standing(Outlook& outlook, const Unit& unit) {
    // It does not stay there: the bridge falls, and with nobody to strand that gains nothing.
    if (outlook.bridge_to_seize(outlook.side).has(unit.hex))
        return outlook.bridge_stake > 0 ? outlook.bridge_stake : -weight::victory;
    float worth = -danger(outlook, unit, outlook.stake(unit));
    const bool runner = is_runner(outlook, unit);
    if (runner) worth += exit_pull(outlook, unit);
    if (!runner || outlook.scenario.armies[outlook.side].banners_for_units) worth += enemy_pull(outlook, unit);
    if (within[weight::front_depth][unit.hex].meets(outlook.units(outlook.enemy))) worth += footing(outlook, unit);
    if (!outlook.scenario.objectives.empty()) worth += objective_pull(outlook, unit);
    if (outlook.bridge_stake > 0) worth += bridge_pull(outlook, unit);
    return worth;
}

float standing_off(const Outlook& outlook) {
    if (outlook.needs[outlook.side] <= 1) return 2 * weight::victory;
    // An army that leaves the field before it has won has lost.
    if (outlook.units(outlook.side).empty()) return -weight::victory;
    return exit_pull(0, 0) + weight::exit - bridge_risk(outlook);
}

float standing_at(Outlook& outlook, UnitId id, Hex hex) {
    Trial trial(outlook, id);
    return standing(outlook, trial.at(hex));
}

}  // namespace vedette::hex::recruit
