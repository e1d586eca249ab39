#include "bots/table/script.hpp"
#include "rules/table/by_hand.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::table::recruit {
namespace {

/// The least edge, in pips of the melee dice, at which it charges.
constexpr int least_edge = 2;
constexpr int daring_for_a_prize = 3;
/// Taken off the edge for infantry that would do better to fire, and for cavalry whose target may form square.
constexpr int reluctance_in_line = 1;
constexpr int fear_of_a_square = 5;

constexpr double worn_keeps_off = 32;

bool holds_a_prize(const Context& context, UnitId id) {
    return context.is(id, Formation::garrison) && context.scenario.objectives.ids().any([&](ObjectiveId objective) {
        const Point at = context.scenario.objectives[objective].at;
        return context.position.boxes[id].near({at, at});
    });
}

/// The edge in the melee, less something for the risks on the way to it.
int edge_of(const Context& context, const Clash& charge, int supports) {
    const Point from = context.pose(charge.unit).at;
    const Fighter target = fighter_of(context, charge.target);
    Fighter charger = fighter_of(context, charge.unit);
    charger.unformed = context.ground().on_stream(shape_of(from, context.centre(charge.target)));
    const bool flank = context.on_flank(charge.target, from);
    const int walls = context.ground().areas[context.stand(charge.target).area].melee_bonus;
    const int edge = melee_edge(charger, target, {flank, supports, target.is(Formation::garrison) ? walls : 0});
    if (charger.is(Arm::infantry)) return edge - (charger.is(Formation::column) ? 0 : reluctance_in_line);
    const bool ready = target.is(Arm::infantry) && !target.is(Formation::square) && !target.unformed && !flank;
    return edge - (ready ? fear_of_a_square : 0);
}

/// The first test is quick, and the last allows for the moves already plotted.
bool is_sound(const Context& context, const Action& move) {
    const Verdict verdict = plan_by_hand(context, move).verdict;
    return !verdict.refusal && verdict.jostled.empty() &&
           (!verdict.on_ice || context.ground().on_pond(context.shape(move.unit))) &&
           !judge_plot(context, move).verdict.refusal;
}

/// A column that is not to charge deploys, if there is room and its muskets will reach.
Action stand_and_fire(const Context& context, const Clash& declined) {
    const UnitId id = declined.unit;
    const Action deploy{.verb = Verb::move,
                        .unit = id,
                        .to = rounded(context.pose(id).at),
                        .facing = context.pose(id).facing,
                        .formation = Formation::line};
    const bool deploys = context.is(id, Arm::infantry) && context.is(id, Formation::column) &&
                         context.between(id, declined.target) <= context.type(id).ranges[1] &&
                         is_sound(context, deploy);
    return deploys ? deploy : Action{Verb::stay, id};
}

/// The longest of a few legal moves in about that direction that ends on firm ground.
std::optional<Action> move_off(const Context& context, UnitId id, int course) {
    const Stand& stand = context.stand(id);
    const Formation formation = marching_formation(context.type(id));
    for (const double share : {0.7, 0.45, 0.2}) {
        for (const int offset : {0, 40, -40}) {
            const int facing = normal_facing(course + offset);
            const double inches = (share * context.type(id).rates[formation].normal) + 3;
            const Point to = rounded(stand.pose.at + (heading(facing) * inches));
            if (context.on_table(to) != to ||
                context.ground().on_pond(footprint(context.scenario, id, {{to, facing}, formation})))
                continue;
            const Action move{.verb = Verb::move, .unit = id, .to = to, .facing = facing, .formation = formation};
            if (is_sound(context, move)) return move;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Action> next_rescue(const Context& context) {
    const Staff& staff = context.staff(context.side);
    for (const UnitId id : context.friends(context.side) - staff.units_ordered) {
        if (context.is(id, Formation::garrison) || bar_to_moving(context, id)) continue;
        const Point at = context.centre(id);
        for (const Feature& pond : context.ground().ponds) {
            if (!pond.trace.box().near(context.position.boxes[id]) || !pond.trace.touches(context.shape(id))) continue;
            const Point shore = pond.trace.nearest(at);
            if (const auto move = move_off(context, id, pond.trace.holds(at) ? bearing(at, shore) : bearing(shore, at)))
                return move;
        }
        // Halted in the stream, it could neither go on nor reform.
        const bool bogged = context.halted(id) && context.ground().on_stream(context.shape(id));
        if (!context.worn(id) && !bogged) continue;
        const Threat* enemy = context.nearest_threat(at, worn_keeps_off);
        const auto move = enemy == nullptr ? std::nullopt : move_off(context, id, bearing(enemy->at, at));
        if (move) return move;
        if (enemy == nullptr && !bogged && staff.orders[context.set_up(id).division].given)
            return Action{Verb::stay, id};
    }
    return std::nullopt;
}

std::optional<Action> next_charge(const Context& context) {
    const Staff& staff = context.staff(context.side);
    const auto is_free = [&](UnitId id) {
        return !staff.units_ordered.has(id) && !context.is(id, Formation::garrison);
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
        const int edge = edge_of(context, open, supports) + (declared > 0 ? 3 : 0) +
                         (holds_a_prize(context, open.target) ? daring_for_a_prize : 0);
        if (edge <= best) continue;
        best = edge;
        choice = Action{Verb::charge, open.unit, open.target};
    }
    if (choice) return choice;
    for (const Clash& open : staff.may_charge) {
        const Order& order = staff.orders[context.set_up(open.unit).division];
        if (order.given && order.stance == Stance::attack && !staff.units_ordered.has(open.unit))
            return stand_and_fire(context, open);
    }
    return std::nullopt;
}

std::optional<Action> next_garrison(const Context& context) {
    const Staff& staff = context.staff(context.side);
    const Units foot = (context.friends(context.side) & context.scenario.of_arm[Arm::infantry]) - staff.units_ordered;
    for (const ObjectiveId id : context.scenario.objectives.ids()) {
        const Point at = context.scenario.objectives[id].at;
        const AreaId area = area_at(context.ground(), at);
        if (area == AreaId::none) continue;
        if (context.holds(id) && context.position.mist_lifted && context.enemy_near(at, garrison_alarm) == 0) continue;
        const UnitId holder = context.garrison_in(area, context.side);
        if (foot.has(holder) && staff.orders[context.set_up(holder).division].given) return Action{Verb::stay, holder};
        const bool claimed = std::ranges::any_of(
            staff.plots, [&](const Action& plot) { return plot.verb == Verb::move && plot.to == rounded(at); });
        if (holder != UnitId::none || claimed || context.enemy_near(at, garrison_alarm) == 0) continue;
        for (const UnitId unit : context.within(context.ground().areas[area].shape, 4, foot)) {
            if (context.is(unit, Formation::garrison)) continue;
            const Action enter{.verb = Verb::move,
                               .unit = unit,
                               .to = rounded(at),
                               .facing = context.pose(unit).facing,
                               .formation = Formation::garrison};
            if (!judge_plot(context, enter).verdict.refusal) return enter;
        }
    }
    return std::nullopt;
}

}  // namespace vedette::table::recruit
