#pragma once

#include "rules/table/factors.hpp"

/// Rough measures of units and objectives, for the script and the evaluator.
namespace vedette::table::script {

/// Counting this one.
inline int turns_left(const Battle& battle) {
    return battle.scenario.turns - battle.position.turn.number + 1;
}

/// A unit's strength when fresh, with a line battalion as 1.
inline double fresh_strength(const Battle& battle, UnitId id) {
    return 1 + (0.2 * (battle.quality(id) + battle.type(id).weight));
}

/// And with so many figures left.
inline double strength_with(const Battle& battle, UnitId id, int figures) {
    const double left = static_cast<double>(figures) / battle.set_up(id).figures;
    return left * left * fresh_strength(battle, id);
}

inline bool has_lost_a_third(const Battle& battle, UnitId id) {
    return 3 * battle.unit(id).figures <= 2 * battle.set_up(id).figures;
}

inline Formation marching_formation(const TroopType& type) {
    return type.arm == Arm::artillery ? Formation::limbered : Formation::column;
}

/// Inches a turn.
inline double marching_pace(const TroopType& type) {
    return type.rates[marching_formation(type)].normal;
}

/// What a charge's melee would depend on, besides the two units.
struct ChargeFacts {
    bool on_flank = false;
    int supports = 0;
    /// The bonus for the walls that the target stands behind.
    int walls = 0;
    bool countercharged = false;
};

/// The charger's factors in the melee, less the target's.
inline int melee_edge(const Fighter& charger, const Fighter& target, const ChargeFacts& facts) {
    const MeleeFacts attack{.charged = true, .supports = facts.supports, .enemy_flanked = facts.on_flank};
    const MeleeFacts defence{.charged = facts.countercharged,
                             .ground = facts.walls,
                             .flanked = facts.on_flank,
                             .only_cavalry = charger.is(Arm::cavalry),
                             .any_infantry = charger.is(Arm::infantry)};
    return melee_total<Sum<int>>(charger, target, attack).total() -
           melee_total<Sum<int>>(target, charger, defence).total();
}

inline double stake_in(const Scenario& scenario, ObjectiveId id) {
    return scenario.objective_stakes[id];
}

/// The points that a unit's side stands to lose with it.
inline double stake_in(const Scenario& scenario, UnitId id) {
    const goals::Stakes& stakes = scenario.stakes;
    return std::max(0.0, stakes.loss[goal_piece(id)] + (stakes.strength[goal_piece(id)] * scenario.units[id].figures));
}

}  // namespace vedette::table::script
