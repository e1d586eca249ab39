#include "rules/table/drill.hpp"

#include <bit>

namespace vedette::table {

Plan with_change(const Battle& battle, const Plan& plan, Formation formation, const Units& others) {
    const auto shifted_by = [&](Point shift) {
        Plan changed = plan;
        changed.change({{rounded(plan.at() + shift), plan.end().pose.facing}, formation});
        return changed;
    };
    const Plan unshifted = shifted_by({});
    const Verdict verdict = judge(battle, unshifted, others);
    const RuleId why = verdict.refusal.rule;
    const bool lacks_room =
        verdict.refusal && !verdict.too_far &&
        (why == rule::interpenetration || why == rule::enemy || why == rule::garrison || why == rule::terrain);
    if (!lacks_room) return unshifted;
    for (const double inches : {0.5, 1.0, 1.5, 1.99}) {
        for (const int degrees : {180, 90, 270, 135, 225, 0, 45, 315}) {
            const Plan changed = shifted_by(heading(plan.end().pose.facing + degrees) * inches);
            if (is_legal(battle, changed, others)) return changed;
        }
    }
    return unshifted;
}

Stand sally(const Battle& battle, UnitId unit, Formation formation, int facing) {
    const Area& area = battle.ground().areas[battle.stand(unit).area];
    const Point ahead = heading(facing);
    // It is put well beyond the area, and slid back until it touches.
    const double beyond = distance(area.box.least, area.box.most) + max_figures;
    const Pose outside{centre_of(area.shape) + (ahead * beyond), normal_facing(facing)};
    const double back =
        run_to_contact(footprint(battle.scenario, unit, {outside, formation}), ahead * -1, area.shape).value_or(0);
    return {{rounded(outside.at - (ahead * (back - slack))), outside.facing}, formation};
}

Plan into_area(const Battle& battle, Plan plan, AreaId area) {
    const Shape& outline = battle.ground().areas[area].shape;
    if (gap(plan.end_shape(), outline) > touching) {
        const int facing = bearing(plan.at(), towards(nearest_in(outline, plan.at()), centre_of(outline), 0.5));
        if (std::abs(turn_between(plan.end().pose.facing, facing)) > 45) plan.turn(facing);
        const double run = run_to_contact(plan.end_shape(), heading(facing), outline).value_or(0);
        plan.go(plan.at() + (heading(facing) * std::max(0.0, run - (2 * slack))));
    }
    plan.change(garrison_of(battle.scenario, area, plan.end().pose.facing));
    return plan;
}

void follow(Plan& plan, const Route& route, double inches, double budget) {
    for (const Point point : route) {
        if (plan.full()) return;
        const Plan before = plan;
        const int facing = bearing(plan.at(), point);
        plan.turn(facing);
        if (plan.cost() > budget) {
            // A wide line gets round as far as it can.
            const double share = (budget - before.cost()) / (plan.cost() - before.cost());
            const int degrees = turn_between(before.end().pose.facing, facing);
            plan = before;
            if (std::abs(degrees) <= 90) plan.wheel(before.end().pose.facing + static_cast<int>(degrees * share));
            return;
        }
        const double room = std::min(inches - plan.inches(), (budget - plan.cost()) * plan.rate(plan.end().formation));
        const bool arrives = distance(plan.at(), point) <= room;
        if (room > slack) plan.go(towards(plan.at(), point, room));
        if (!arrives) return;
    }
}

AreaId area_at(const Ground& ground, Point point) {
    for (std::uint64_t left = ground.chart.near({point, point}).areas; left != 0; left &= left - 1) {
        const auto id = static_cast<AreaId>(std::countr_zero(left));
        if (ground.areas[id].box.near({point, point})) return id;
    }
    return AreaId::none;
}

std::optional<Point> nearest_exit(const Battle& battle, Side side, Point from) {
    std::optional<Point> best;
    for (const Trace& exit : battle.scenario.armies[side].exits) {
        const Point point = exit.nearest(from);
        if (!best || distance(from, point) < distance(from, *best)) best = point;
    }
    return best;
}

}  // namespace vedette::table
