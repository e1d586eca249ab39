#include "bots/table/tactics.hpp"

#include "rules/table/charge_path.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::table::recruit {
namespace {

/// The least edge, in pips of the melee dice, at which it charges.
constexpr int least_edge = 1;
constexpr double garrison_alarm = 60;

int footing(const Outlook& outlook, UnitId id) {
    const bool loose =
        outlook.is(id, Arm::artillery) || outlook.is(id, Formation::skirmish) || outlook.is(id, Formation::route);
    return outlook.quality(id) + outlook.type(id).weight - outlook.sixths_lost(id) - (outlook.unformed(id) ? 3 : 0) -
           (loose ? 4 : 0);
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

}  // namespace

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
        const int edge = edge_of(outlook, open, supports) + (declared > 0 ? 3 : 0);
        if (edge <= best) continue;
        best = edge;
        choice = Action{Verb::charge, open.unit, open.target};
    }
    if (choice) return choice;
    for (const Clash& open : staff.may_charge) {
        const Order& order = staff.orders[outlook.set_up(open.unit).division];
        if (order.given && order.stance == Stance::attack && !staff.units_ordered.has(open.unit))
            return Action{Verb::stay, open.unit};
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
        const UnitId holder =
            outlook.known(outlook.side).where([&](UnitId unit) { return outlook.stand(unit).area == area; }).first();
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
