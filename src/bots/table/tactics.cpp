#include "bots/table/tactics.hpp"

#include "rules/table/by_hand.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::table::recruit {
namespace {

/// The least edge, in pips of the melee dice, at which it charges.
constexpr int least_edge = 2;
constexpr int daring_for_a_prize = 3;
constexpr double garrison_alarm = 60;

constexpr double worn_keeps_off = 32;

int footing(const Outlook& outlook, UnitId id) {
    const bool loose =
        outlook.is(id, Arm::artillery) || outlook.is(id, Formation::skirmish) || outlook.is(id, Formation::route);
    return outlook.quality(id) + outlook.type(id).weight - outlook.sixths_lost(id) - (outlook.unformed(id) ? 3 : 0) -
           (loose ? 4 : 0);
}

bool holds_a_prize(const Outlook& outlook, UnitId id) {
    return outlook.is(id, Formation::garrison) && outlook.scenario.objectives.ids().any([&](ObjectiveId objective) {
        const Point at = outlook.scenario.objectives[objective].at;
        return outlook.position.boxes[id].near({at, at});
    });
}

/// A rough reckoning of the melee, and of the target's chance to fire or form square first.
int edge_of(const Outlook& outlook, const Clash& charge, int supports) {
    const UnitId target = charge.target;
    const bool flank = outlook.on_flank(target, outlook.pose(charge.unit).at);
    int edge = footing(outlook, charge.unit) - footing(outlook, target) + (2 * supports) + (flank ? 4 : 0) + 1;
    if (outlook.is(target, Formation::garrison)) edge -= outlook.ground().areas[outlook.stand(target).area].melee_bonus;
    if (outlook.ground().on_stream(shape_of(outlook.pose(charge.unit).at, outlook.centre(target)))) edge -= 3;
    if (outlook.is(charge.unit, Arm::infantry))
        return edge + (outlook.is(charge.unit, Formation::column) ? 1 : -1) +
               (outlook.is(target, Formation::square) ? 2 : 0);
    if (outlook.is(target, Formation::square)) return edge - (outlook.unformed(target) ? 5 : 10);
    if (!outlook.is(target, Arm::infantry)) return edge;
    return edge + (flank || outlook.unformed(target) ? 2 : -5);
}

/// The first test is quick, and the last allows for the moves already plotted.
bool is_sound(const Outlook& outlook, const Action& move) {
    const Verdict verdict = plan_by_hand(outlook, move).verdict;
    return !verdict.refusal && verdict.jostled.empty() &&
           (!verdict.on_ice || outlook.ground().on_pond(outlook.shape(move.unit))) &&
           !judge_plot(outlook, move).verdict.refusal;
}

/// A column that is not to charge deploys, if there is room and its muskets will reach.
Action stand_and_fire(const Outlook& outlook, const Clash& declined) {
    const UnitId id = declined.unit;
    const Action deploy{.verb = Verb::move,
                        .unit = id,
                        .to = rounded(outlook.pose(id).at),
                        .facing = outlook.pose(id).facing,
                        .formation = Formation::line};
    const bool deploys = outlook.is(id, Arm::infantry) && outlook.is(id, Formation::column) &&
                         outlook.between(id, declined.target) <= outlook.type(id).ranges[1] &&
                         is_sound(outlook, deploy);
    return deploys ? deploy : Action{Verb::stay, id};
}

/// The longest of a few legal moves in about that direction that ends on firm ground.
std::optional<Action> move_off(const Outlook& outlook, UnitId id, int course) {
    const Stand& stand = outlook.stand(id);
    const Formation formation = outlook.is(id, Arm::artillery) ? Formation::limbered : Formation::column;
    for (const double share : {0.7, 0.45, 0.2}) {
        for (const int offset : {0, 40, -40}) {
            const int facing = normal_facing(course + offset);
            const double inches = (share * outlook.type(id).rates[formation].normal) + 3;
            const Point to = rounded(stand.pose.at + (heading(facing) * inches));
            if (outlook.on_table(to) != to ||
                outlook.ground().on_pond(footprint(outlook.scenario, id, {{to, facing}, formation})))
                continue;
            const Action move{.verb = Verb::move, .unit = id, .to = to, .facing = facing, .formation = formation};
            if (is_sound(outlook, move)) return move;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Action> next_rescue(const Outlook& outlook) {
    const Staff& staff = outlook.staff(outlook.side);
    for (const UnitId id : outlook.friends(outlook.side) - staff.units_ordered) {
        if (outlook.is(id, Formation::garrison) || bar_to_moving(outlook, id)) continue;
        const Point at = outlook.centre(id);
        for (const Feature& pond : outlook.ground().ponds) {
            if (!pond.trace.box().near(outlook.position.boxes[id]) || !pond.trace.touches(outlook.shape(id))) continue;
            const Point shore = pond.trace.nearest(at);
            if (const auto move = move_off(outlook, id, pond.trace.holds(at) ? bearing(at, shore) : bearing(shore, at)))
                return move;
        }
        // Halted in the stream, it could neither go on nor reform.
        const bool bogged = outlook.halted(id) && outlook.ground().on_stream(outlook.shape(id));
        if (!outlook.worn(id) && !bogged) continue;
        const Threat* enemy = outlook.nearest_threat(at, worn_keeps_off);
        const auto move = enemy == nullptr ? std::nullopt : move_off(outlook, id, bearing(enemy->at, at));
        if (move) return move;
        if (enemy == nullptr && !bogged && staff.orders[outlook.set_up(id).division].given)
            return Action{Verb::stay, id};
    }
    return std::nullopt;
}

std::optional<Action> next_charge(const Outlook& outlook) {
    const Staff& staff = outlook.staff(outlook.side);
    const auto is_free = [&](UnitId id) {
        return !staff.units_ordered.has(id) && !outlook.is(id, Formation::garrison);
    };
    std::optional<Action> choice;
    int best = least_edge - 1;
    for (const Clash& open : staff.may_charge) {
        const auto declared = std::ranges::count(staff.plots, open.target, &Action::target);
        if (!is_free(open.unit) || declared >= most_chargers) continue;
        const auto able = std::ranges::count_if(
            staff.may_charge, [&](const Clash& other) { return other.target == open.target && is_free(other.unit); });
        const int supports = std::min(most_chargers, static_cast<int>(declared + able)) - 1;
        // A charge that has been declared gets the supports that it counted on.
        const int edge = edge_of(outlook, open, supports) + (declared > 0 ? 3 : 0) +
                         (holds_a_prize(outlook, open.target) ? daring_for_a_prize : 0);
        if (edge <= best) continue;
        best = edge;
        choice = Action{Verb::charge, open.unit, open.target};
    }
    if (choice) return choice;
    for (const Clash& open : staff.may_charge) {
        const Order& order = staff.orders[outlook.set_up(open.unit).division];
        if (order.given && order.stance == Stance::attack && !staff.units_ordered.has(open.unit))
            return stand_and_fire(outlook, open);
    }
    return std::nullopt;
}

std::optional<Action> next_garrison(const Outlook& outlook) {
    const Staff& staff = outlook.staff(outlook.side);
    const Units foot = (outlook.friends(outlook.side) & outlook.scenario.of_arm[Arm::infantry]) - staff.units_ordered;
    for (const ObjectiveId id : outlook.scenario.objectives.ids()) {
        const Point at = outlook.scenario.objectives[id].at;
        const AreaId area = area_at(outlook.ground(), at);
        if (area == AreaId::none) continue;
        if (outlook.holds(id) && outlook.position.mist_lifted && outlook.enemy_near(at, garrison_alarm) == 0) continue;
        const UnitId holder = outlook.garrison_in(area, outlook.side);
        if (foot.has(holder) && staff.orders[outlook.set_up(holder).division].given) return Action{Verb::stay, holder};
        const bool claimed = std::ranges::any_of(
            staff.plots, [&](const Action& plot) { return plot.verb == Verb::move && plot.to == rounded(at); });
        if (holder != UnitId::none || claimed || outlook.enemy_near(at, garrison_alarm) == 0) continue;
        for (const UnitId unit : outlook.within(outlook.ground().areas[area].shape, 4, foot)) {
            if (outlook.is(unit, Formation::garrison)) continue;
            const Action enter{.verb = Verb::move,
                               .unit = unit,
                               .to = rounded(at),
                               .facing = outlook.pose(unit).facing,
                               .formation = Formation::garrison};
            if (!judge_plot(outlook, enter).verdict.refusal) return enter;
        }
    }
    return std::nullopt;
}

}  // namespace vedette::table::recruit
