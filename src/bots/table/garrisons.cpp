#include "bots/table/estimates.hpp"
#include "bots/table/unit_moves.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/by_hand.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/movement.hpp"

namespace vedette::table::script {
namespace {

/// A battalion this near can go in within the turn.
constexpr double at_the_gate = 4;

bool scores(const Battle& battle, AreaId area) {
    return battle.scenario.objectives.ids().any([&](ObjectiveId id) {
        const Point at = battle.scenario.objectives[id].at;
        return battle.ground().areas[area].box.near({at, at});
    });
}

bool is_enemy_within(const Battle& battle, Side side, AreaId area, double inches) {
    return !battle.around(battle.ground().areas[area].box, inches, battle.foes(side)).empty();
}

/// A division that is only passing leaves no battalion behind, unless the enemy is close.
bool needs_a_garrison(const Battle& battle, UnitId unit, AreaId area) {
    const Side side = battle.side_of(unit);
    const Order& order = battle.staff(side).orders[battle.set_up(unit).division];
    const bool stands_by = order.layout == Layout::two_lines &&
                           battle.ground().areas[area].box.near({order.to.at, order.to.at}, weight::garrison_called);
    return stands_by || is_enemy_within(battle, side, area, weight::garrison_called);
}

/// One that the scenario put there is slower to leave.
bool must_stay(const Battle& battle, UnitId unit, AreaId area) {
    if (battle.set_up(unit).area != area) return needs_a_garrison(battle, unit, area);
    return !battle.position.mist_lifted || is_enemy_within(battle, battle.side_of(unit), area, weight::garrison_alarm);
}

Action move_into(const Battle& battle, UnitId unit, const Stand& stand) {
    return {.verb = Verb::move,
            .unit = unit,
            .to = rounded(stand.pose.at),
            .facing = stand.formation == Formation::garrison ? battle.pose(unit).facing : stand.pose.facing,
            .formation = stand.formation};
}

bool is_possible(const Battle& battle, const Action& move) {
    const Verdict verdict = plan_by_hand(battle, move).verdict;
    return !verdict.refusal && verdict.jostled.empty() && !verdict.on_ice;
}

/// Out by the side furthest from the enemy, if a fresh battalion could then go in.
std::optional<Action> make_way(const Battle& battle, UnitId garrison) {
    const Side side = battle.side_of(garrison);
    const AreaId area = battle.stand(garrison).area;
    const UnitId enemy = battle.nearest(battle.patch(garrison), battle.foes(side));
    if (!is_worn(battle, garrison) || enemy == UnitId::none) return std::nullopt;
    const Units foot =
        (battle.friends(side) & battle.scenario.of_arm[Arm::infantry]) - plotted_units(battle.staff(side));
    const Units reliefs = battle.within(battle.patch(garrison), at_the_gate, foot).where([&](UnitId id) {
        return !has_lost_a_third(battle, id) && battle.formed(id) && !bar_to_moving(battle, id) &&
               !battle.is(id, Formation::garrison) && battle.set_up(id).division == battle.set_up(garrison).division;
    });
    if (reliefs.empty()) return std::nullopt;
    for (const int offset : {0, 45, -45, 90, -90}) {
        const int away = bearing(battle.centre(enemy), battle.centre(garrison)) + offset;
        const Action out = move_into(battle, garrison, sally(battle, garrison, Formation::column, normal_facing(away)));
        if (!is_possible(battle, out)) continue;
        Position after = battle.position;
        after.put(battle.scenario, garrison, {{out.to, out.facing}, out.formation});
        const Battle then{battle.scenario, after};
        if (reliefs.any([&](UnitId id) {
                return is_possible(then, move_into(then, id, garrison_of(battle.scenario, area, 0)));
            }))
            return out;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Action> garrison_duty(const Battle& battle, UnitId unit) {
    if (!battle.is(unit, Arm::infantry)) return std::nullopt;
    const Side side = battle.side_of(unit);
    const Order& order = battle.staff(side).orders[battle.set_up(unit).division];
    if (battle.is(unit, Formation::garrison)) {
        const AreaId area = battle.stand(unit).area;
        if (!scores(battle, area) || !must_stay(battle, unit, area)) return std::nullopt;
        if (const auto out = make_way(battle, unit)) return out;
        return order.given ? std::optional(Action{Verb::stay, unit}) : std::nullopt;
    }
    for (const AreaId area : battle.ground().areas.ids()) {
        const Area& village = battle.ground().areas[area];
        if (!village.box.near(battle.position.boxes[unit], at_the_gate) || is_worn(battle, unit)) continue;
        if (!scores(battle, area) || battle.garrison_in(area, side) != UnitId::none) continue;
        if (!needs_a_garrison(battle, unit, area)) continue;
        if (const Action in = move_into(battle, unit, garrison_of(battle.scenario, area, 0)); is_possible(battle, in))
            return in;
    }
    return std::nullopt;
}

}  // namespace vedette::table::script
