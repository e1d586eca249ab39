#include "bots/table/estimates.hpp"
#include "bots/table/veteran/parts.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

using script::marching_pace;
using script::stake_in;
using script::strength_with;
using script::turns_left;

constexpr auto counted_names = std::to_array<std::string_view>(
    {"ground held", "ground held, early", "units and leaders lost", "units routing", "units near their end",
     "troops, early", "open ground threatened", "garrisons threatened", "exits within reach",
     // These two absorb the bias of the battle itself, so that the others need not. They never change a choice.
     "the hour", "the hour, squared"});
using Counted = FeatureId<counted_names>;
using Features = Table<Counted, double, counted_names.size()>;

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
    // Scales the share of its figures that a unit has lost so that at 1 it is destroyed.
    const double last_part = battle.charts().losses.destroyed_below_one_in;
    const double to_the_end = last_part / (last_part - 1);
    for (const UnitId id : battle.scenario.units_of[side]) {
        const Unit& unit = battle.unit(id);
        const double points = points_for(battle.scenario, id);
        if (unit.status == Status::destroyed) own["units and leaders lost"] -= points;
        if (battle.routing(id)) own["units routing"] -= points;
        if ((unit.status != Status::on_table && unit.status != Status::waiting) || battle.routing(id)) continue;
        const TroopType& type = battle.type(id);
        const double left = static_cast<double>(unit.figures) / battle.set_up(id).figures;
        const double strength = strength_with(battle, id, unit.figures);
        own["units near their end"] -=
            stake_in(battle.scenario, id) * to_the_end * to_the_end * (1 - left) * (1 - left);
        own["troops, early"] += strength * earliness(battle) * (type.arm == Arm::infantry ? 1 : 1.5);
        const bool shaken = battle.unformed(id) || battle.halted(id);
        const double pace = marching_pace(type);
        const int delay = std::max(0, battle.scenario.corps_of(id).arrives - battle.position.turn.number);
        forces.push_back({battle.centre(id),
                          battle.position.broken.has(battle.set_up(id).division) ? strength / 3 : strength, pace,
                          delay + (shaken ? 1 : 0), type.arm, battle.is(id, Formation::garrison)});
        const Order& order = battle.staff(side).orders[battle.set_up(id).division];
        if (order.stance == Stance::leave && distance(order.to.at, battle.centre(id)) < pace * turns_left(battle))
            own["exits within reach"] += battle.scenario.stakes.exit[goal_piece(id)] /
                                         (1 + (distance(order.to.at, battle.centre(id)) / (3 * pace)));
    }
    own["units and leaders lost"] -= battle.position.leaders_lost[side];
}

/// The strength that could be at that point within so many turns, the nearer counting for more.
double strength_at(const Forces& forces, Point at, double turns, bool walled) {
    double sum = 0;
    for (const Force& force : forces) {
        const double inches = std::max(0.0, distance(force.at, at) - takes_within);
        const double needed = (inches / force.pace) + force.delay;
        if (needed >= turns) continue;
        const double use = force.arm == Arm::infantry ? 1 : (walled ? 0.4 : 0.8);
        const double tied = force.garrison && inches > 0 ? 0.3 : 1;
        sum += force.strength * use * tied * (1 - (needed / turns)) / (1 + (needed / 4));
    }
    return sum;
}

}  // namespace

std::vector<std::string> feature_names() {
    return {counted_names.begin(), counted_names.end()};
}

std::vector<double> features_of(const Battle& battle) {
    const Scenario& scenario = battle.scenario;
    PerSide<Features> each{};
    PerSide<Forces> forces;
    for (const Side side : both_sides) count_troops(battle, side, each[side], forces[side]);
    for (const Side side : both_sides) {
        const Features& enemy = each[enemy_of(side)];
        each[side]["ground held"] = points_of(battle, side) + enemy["units and leaders lost"] + enemy["units routing"];
        each[side]["ground held, early"] = each[side]["ground held"] * earliness(battle);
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
            each[side][walled ? Counted("garrisons threatened") : "open ground threatened"] +=
                swing * attack * attack / ((attack * attack) + (defence * defence) + (walled ? 1 : 0.1));
        }
    }
    Features features{};
    std::ranges::transform(each[Side::first].values, each[Side::second].values, features.values.begin(), std::minus());
    features["the hour"] = earliness(battle);
    features["the hour, squared"] = earliness(battle) * earliness(battle);
    return {features.values.begin(), features.values.end()};
}

}  // namespace vedette::table::veteran
