#include "rules/table/charge_path.hpp"

#include <bit>
#include <numbers>

#include "rules/table/factors.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

constexpr int opening_wheel = 45;
constexpr int wheel_step = 5;

double reach_of(const Battle& battle, UnitId unit) {
    return battle.type(unit).rates[battle.stand(unit).formation].charge;
}

double wheel_inches(Size size, int wheel) {
    return size.width / 2 * std::abs(wheel) * std::numbers::pi / 180;
}

/// After that wheel it would miss the target or fall short, even over open ground.
bool is_hopeless(const Battle& battle, UnitId unit, UnitId target, int wheel) {
    const Size size = size_of(battle.scenario, unit, battle.stand(unit).formation);
    const Pose pose{battle.pose(unit).at, normal_facing(battle.pose(unit).facing + wheel)};
    const double run = reach_of(battle, unit) - wheel_inches(size, wheel);
    return run < 0 || Patch(pose, size).swept(heading(pose.facing) * run).clearance(battle.patch(target)) > slack;
}

ChargePath path_by(const Battle& battle, UnitId unit, UnitId target, const Units& others, int wheel) {
    const Ground& ground = battle.ground();
    const bool horse = battle.is(unit, Arm::cavalry);
    const Size size = size_of(battle.scenario, unit, battle.stand(unit).formation);
    ChargePath path{.facing = normal_facing(battle.pose(unit).facing + wheel)};
    const Patch body({battle.pose(unit).at, path.facing}, size);
    const Patch quarry = battle.patch(target);
    const Shape start = body.shape();
    const auto run = run_to_contact(start, heading(path.facing), quarry.shape());
    if (!run || body.overlaps(quarry))
        return {{rule::charge, "one wheel of 45 degrees and a straight run do not bring it there"}};
    path.run = *run;

    const Patch covered = body.swept(heading(path.facing) * path.run);
    const Nearby nearby = ground.near(covered);
    const bool steep = ground.on_steep(covered, nearby);
    path.fords = ground.on_stream(covered, nearby);
    if (horse && path.fords) return {{rule::stream, "cavalry cannot charge across the stream"}};
    if (ground.on_pond(covered, nearby)) return {{rule::ice, "no charge may touch the ice"}};
    if ((horse && steep) || ground.area_under(covered, nearby, battle.stand(target).area) != AreaId::none) {
        return {{rule::charge, "terrain that it cannot charge through is in the way"}};
    }
    const Units in_the_way = battle.overlapping(covered, others - Units{unit, target});
    const Shape end = shifted(start, heading(path.facing) * path.run);
    const auto are_own_skirmishers = [&](UnitId id) {
        return battle.side_of(id) == battle.side_of(unit) && battle.is(id, Formation::skirmish) && !battle.in_melee(id);
    };
    if (!in_the_way.all(are_own_skirmishers) || (!in_the_way.empty() && !battle.overlapping(end, in_the_way).empty())) {
        return {{rule::interpenetration, "another unit is in the way"}};
    }
    const double whole = reach_of(battle, unit) / (path.fords || steep ? 2 : 1);
    const int brooks = std::popcount(ground.brooks_under(covered) & ~ground.brooks_under(battle.patch(unit)));
    path.reach = whole - wheel_inches(size, wheel) - (2 * brooks);
    if (path.run > path.reach) {
        path.refusal =
            measured(rule::charge, "with its wheel and terrain the charge is {:.1f} inches, and its reach is {:.1f}",
                     path.run + whole - path.reach, whole);
    }
    return path;
}

int chargers_on(const Clashes& charges, UnitId target) {
    return static_cast<int>(std::ranges::count(charges, target, &Clash::target));
}

}  // namespace

Refusal bar_to_charging(const Battle& battle, UnitId unit) {
    if (battle.unformed(unit)) return {rule::unformed, "an unformed unit cannot charge"};
    if (battle.halted(unit)) return {rule::halt, "a halted unit cannot charge"};
    if (battle.position.turn.arrived.has(unit)) return {rule::reinforcements, "it cannot charge on arrival"};
    return reach_of(battle, unit) > 0 ? allowed : Refusal{rule::charge, "it cannot charge in that formation"};
}

ChargePath charge_path(const Battle& battle, UnitId unit, UnitId target, const Units& others) {
    const Pose& pose = battle.pose(unit);
    const auto wheel_to = [&](Point point) {
        return std::clamp(turn_between(pose.facing, bearing(pose.at, point)), -opening_wheel, opening_wheel);
    };
    const int to_nearest = wheel_to(nearest_in(battle.shape(target), pose.at));
    const int to_centre = wheel_to(battle.centre(target));
    ChargePath best = path_by(battle, unit, target, others, 0);
    for (const int wheel : {to_nearest / 2, to_nearest, to_centre}) {
        if (!best.refusal) break;
        const ChargePath path = path_by(battle, unit, target, others, wheel);
        // A path that is merely too long gives the most useful refusal.
        if (!path.refusal || best.run == 0) best = path;
    }
    if (!best.refusal || battle.between(unit, target) > reach_of(battle, unit)) return best;
    // The obvious ways are shut, but another may lead past whatever shuts them.
    for (int wheel = wheel_step; wheel <= opening_wheel; wheel += wheel_step) {
        for (const int hand : {-1, 1}) {
            if (is_hopeless(battle, unit, target, hand * wheel)) continue;
            if (const ChargePath path = path_by(battle, unit, target, others, hand * wheel); !path.refusal) return path;
        }
    }
    return best;
}

Refusal bar_to_charge(const Battle& battle, UnitId unit, UnitId target) {
    const Side side = battle.side_of(unit);
    if (const Refusal bar = bar_to_moving(battle, unit)) return bar;
    if (const Refusal bar = bar_to_charging(battle, unit)) return bar;
    if (is_cut_off(battle, unit)) return {rule::good_order, "it is cut off from its division"};
    if (!battle.foes(side).has(target) || !sees(battle, unit, target)) return {rule::sight, "it cannot see that enemy"};
    const bool horse = battle.is(unit, Arm::cavalry);
    if (!horse && battle.is(target, Arm::cavalry)) return {rule::charge, "infantry cannot charge cavalry"};
    if (horse && battle.is(target, Formation::garrison)) return {rule::charge, "cavalry cannot charge a garrison"};
    if (!is_in_arc(battle, unit, target)) return {rule::charge, "the target is outside its front arc"};
    return charge_path(battle, unit, target, battle.known(side)).refusal;
}

Clashes open_charges(const Battle& battle, Side side) {
    Clashes charges;
    for (const UnitId unit : battle.friends(side)) {
        if (bar_to_charging(battle, unit)) continue;
        for (const UnitId target :
             battle.around(battle.position.boxes[unit], reach_of(battle, unit), battle.foes(side))) {
            if (charges.size() < Clashes::capacity && !bar_to_charge(battle, unit, target))
                charges.push_back({unit, target});
        }
    }
    return charges;
}

Clashes declared_charges(const Battle& battle, Side side) {
    const Staff& staff = battle.staff(side);
    Clashes charges;
    if (battle.position.turn.phase != Phase::charges) return charges;
    for (const Action& plot : staff.plots) {
        if (plot.verb == Verb::charge) charges.push_back({plot.unit, plot.target});
    }
    Units able;
    for (const Clash& open : staff.may_charge) able.add(open.unit);
    for (const UnitId unit : (able & battle.friends(side)) - plotted_units(staff)) {
        const Order& order = staff.orders[battle.set_up(unit).division];
        if (!order.given || order.stance != Stance::attack) continue;
        Units targets;
        for (const Clash& open : staff.may_charge) {
            if (open.unit != unit || chargers_on(charges, open.target) >= most_chargers) continue;
            const bool horse_at_square =
                battle.is(unit, Arm::cavalry) && fighter_of(battle, open.target).in_formed_square();
            if (!horse_at_square) targets.add(open.target);
        }
        if (!targets.empty()) charges.push_back({unit, battle.nearest(battle.patch(unit), targets)});
    }
    return charges;
}

}  // namespace vedette::table
