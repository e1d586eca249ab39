#include "bots/table/veteran/features.hpp"

#include "bots/table/veteran/piece.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

/// In the order of `feature_weights`.
enum FeatureIndex : std::uint8_t {
    ground_held,
    ground_held_early,
    lost,
    units_routing,
    near_their_end,
    troops_early,
    open_ground_threatened,
    garrisons_threatened,
    exits_within_reach,
    hour,
    hour_squared,
};

/// A unit that can still fight for ground.
struct Force {
    Point at;
    double strength;
    double pace;
    /// Turns before it comes on to the table.
    int delay;
    Arm arm;
    bool garrison;
};

using Forces = FixedList<Force, max_units>;

double earliness(const Battle& battle) {
    const double left = turns_left(battle);
    return left / (left + 6);
}

void count_troops(const Battle& battle, Side side, Features& own, Forces& forces) {
    for (const UnitId id : battle.scenario.units_of[side]) {
        const Unit& unit = battle.unit(id);
        const double points = battle.set_up(id).quality == Class::elite ? 2 : 1;
        if (unit.status == Status::destroyed) own[lost] -= points;
        if (battle.routing(id)) own[units_routing] -= points;
        if ((unit.status != Status::on_table && unit.status != Status::waiting) || battle.routing(id)) continue;
        const TroopType& type = battle.type(id);
        const double left = static_cast<double>(unit.figures) / battle.set_up(id).figures;
        const double strength = left * left * (1 + (0.2 * (battle.quality(id) + type.weight)));
        own[near_their_end] -= points * 2.25 * (1 - left) * (1 - left);
        own[troops_early] += strength * earliness(battle) * (type.arm == Arm::infantry ? 1 : 1.5);
        const bool shaken = battle.unformed(id) || battle.halted(id);
        const double pace = type.rates[type.arm == Arm::artillery ? Formation::limbered : Formation::column].normal;
        const int delay = std::max(0, battle.scenario.corps_of(id).arrives - battle.position.turn.number);
        forces.push_back({battle.centre(id),
                          battle.position.broken.has(battle.set_up(id).division) ? strength / 3 : strength, pace,
                          delay + (shaken ? 1 : 0), type.arm, battle.is(id, Formation::garrison)});
        const Order& order = battle.staff(side).orders[battle.set_up(id).division];
        if (order.stance == Stance::leave && distance(order.to.at, battle.centre(id)) < pace * turns_left(battle))
            own[exits_within_reach] += battle.scenario.armies[side].points_per_exit /
                                       (1 + (distance(order.to.at, battle.centre(id)) / (3 * pace)));
    }
    own[lost] -= battle.position.leaders_lost[side];
}

/// The strength that could be at that point within so many turns, the nearer counting for more.
double strength_at(const Forces& forces, Point at, double turns, bool walled) {
    double sum = 0;
    for (const Force& force : forces) {
        const double inches = std::max(0.0, distance(force.at, at) - 6);
        const double needed = (inches / force.pace) + force.delay;
        if (needed >= turns) continue;
        const double use = force.arm == Arm::infantry ? 1 : (walled ? 0.4 : 0.8);
        const double tied = force.garrison && inches > 0 ? 0.3 : 1;
        sum += force.strength * use * tied * (1 - (needed / turns)) / (1 + (needed / 4));
    }
    return sum;
}

}  // namespace

Features features_of(const Battle& battle) {
    const Scenario& scenario = battle.scenario;
    PerSide<Features> each{};
    PerSide<Forces> forces;
    for (const Side side : both_sides) count_troops(battle, side, each[side], forces[side]);
    for (const Side side : both_sides) {
        const Features& enemy = each[enemy_of(side)];
        each[side][ground_held] = points_of(battle, side).total() + enemy[lost] + enemy[units_routing];
        each[side][ground_held_early] = each[side][ground_held] * earliness(battle);
    }
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Point at = scenario.objectives[id].at;
        const AreaId area = area_at(battle.ground(), at);
        for (const Side side : both_sides) {
            if (battle.position.holder[id] == holder_for(side)) continue;
            const Side enemy = enemy_of(side);
            const UnitId garrison = area == AreaId::none ? UnitId::none : battle.garrison_in(area, enemy);
            const bool walled = garrison != UnitId::none;
            const double swing = stake_in(scenario, id) * (battle.position.holder[id] == Holder::nobody ? 1 : 2);
            const double turns = std::min(turns_left(battle), 12);
            const double attack = strength_at(forces[side], at, turns, walled);
            const double defence = strength_at(forces[enemy], at, turns, false);
            each[side][walled ? garrisons_threatened : open_ground_threatened] +=
                swing * attack * attack / ((attack * attack) + (defence * defence) + (walled ? 1 : 0.1));
        }
    }
    Features features{};
    for (std::size_t i = 0; i < features.size(); ++i) features[i] = each[Side::first][i] - each[Side::second][i];
    features[hour] = earliness(battle);
    features[hour_squared] = earliness(battle) * earliness(battle);
    return features;
}

}  // namespace vedette::table::veteran
