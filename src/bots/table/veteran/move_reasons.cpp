// The reasons for a division's order and for a unit's move, from where they really lead.
#include "bots/table/army_plan.hpp"
#include "bots/table/estimates.hpp"
#include "bots/table/veteran/reasons.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/places.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

using goal_words::joined;
using script::Context;

/// Troops this near an objective have a part in the fight for it, and an enemy this near has a bearing on a move.
constexpr double close_by = 18;

struct Way {
    DivisionId division;
    Point from;
    Point to;
    /// The most inches that the troops could go in a turn.
    double pace;
    bool of_division = false;
};

Goal planned_goal(const Context& context, DivisionId division) {
    return script::ArmyPlan(context, {}).missions()[division].goal;
}

/// The objective at the end of the way; or else one that it leads to in time, the plan's before any other.
ObjectiveId objective_ahead(const Context& context, const Way& way) {
    constexpr double straight = 0.8;
    constexpr double slanting = 0.3;
    const double length = distance(way.from, way.to);
    const ObjectiveId planned =
        script::objective_near(context.scenario, planned_goal(context, way.division).at, far_off);
    Best<ObjectiveId> best{ObjectiveId::none};
    for (const ObjectiveId id : objectives_in_play(context)) {
        const Point at = context.scenario.objectives[id].at;
        const double before = distance(way.from, at);
        const double after = distance(way.to, at);
        const bool leads_there =
            after < takes_within || before - after > std::max(0.5, (id == planned ? slanting : straight) * length);
        // From afar, only a whole division that the plan sends there is really making for it.
        const bool is_credible = after <= 2 * close_by || (id == planned && way.of_division);
        if (!leads_there || !is_credible || before - takes_within > way.pace * script::turns_left(context)) continue;
        const int rank = after < takes_within ? 2 : (id == planned ? 1 : 0);
        best.consider(id, static_cast<float>((rank * max_table) - after));
    }
    return best.choice;
}

std::string aim_of(const Context& context, const Way& way) {
    const ObjectiveId id = objective_ahead(context, way);
    if (id == ObjectiveId::none) return post_of(context, way.to);
    const Point at = context.scenario.objectives[id].at;
    if (context.holds(id) && distance(way.to, at) <= close_by)
        return "It goes to cover " + objective_named(context, id) + ".";
    return "It makes for " + objective_and_holder(context, id) + ": " + in_inches(distance(way.from, at)) + " off, " +
           goal_words::time_left(script::turns_left(context)) + ".";
}

std::string manner_of(const Action& order) {
    constexpr Table<Layout, const char*, 6> layouts{
        {"in columns", "in line", "in mixed order", "in two lines", "in squares", "in column of route"}};
    const std::string layout = layouts[order.layout];
    switch (order.stance) {
        case Stance::withdraw: return "It draws back " + layout + ", facing the enemy while he is near.";
        case Stance::hurry: return "It hurries " + layout + ", doubling or marching where it may.";
        case Stance::attack: return "It attacks " + layout + ", and charges when it can.";
        case Stance::hold: return "It stands where it is, " + layout + ".";
        default: return "It moves " + layout + ", and stops to fight if it meets the enemy.";
    }
}

/// What a formation is good for. Blank if that is nothing to remark on.
std::string use_of_formation(const Context& context, const Action& move, UnitId enemy) {
    const bool changes = !context.is(move.unit, move.formation);
    const std::string name = enemy == UnitId::none ? "" : context.set_up(enemy).label;
    switch (move.formation) {
        case Formation::square: return "A square keeps off cavalry.";
        case Formation::unlimbered: return changes ? "Unlimber here, to bring the guns into action." : "";
        case Formation::limbered: return "Limbered, the battery moves faster but cannot fire.";
        case Formation::skirmish:
            return name.empty() ? "" : "It skirmishes against " + name + ", and is a hard target to hit.";
        case Formation::line:
            if (name.empty() || !context.is(move.unit, Arm::infantry)) return "";
            return changes ? "With " + name + " near, it forms line, which fires far more muskets than a column." : "";
        default: return "";
    }
}

/// Where the move leaves the unit, to the nearest enemy.
std::string range_to(const Context& context, const Action& move, const Stand& stand, UnitId enemy) {
    const double range = gap(footprint(context.scenario, move.unit, stand), context.shape(enemy));
    const std::string name = context.set_up(enemy).label;
    script::Piece moved(context, move.unit);
    moved.place(context.scenario, stand);
    const bool faces = moved.faces(context.centre(enemy));
    if (faces && script::hits(moved, script::Piece(context, enemy), range) > 0)
        return "It has " + name + " to its front and in range, at " + in_inches(range) + ".";
    if (context.between(move.unit, enemy) - range > 1)
        return "It closes to " + in_inches(range) + " from " + name + ".";
    return (faces ? "It faces " + name + ", " + in_inches(range) + " away."
                  : "It is " + in_inches(range) + " from " + name + ".");
}

}  // namespace

std::string post_of(const Context& context, Point at) {
    const ObjectiveId id = objective_within(context, shape_of(at), close_by);
    if (id == ObjectiveId::none) return "";
    const double away = distance(at, context.scenario.objectives[id].at);
    return "Its place is " + (away < 2 ? "at " : in_inches(away) + " from ") + objective_and_holder(context, id) + ".";
}

std::string why_order(const Context& context, const Action& order) {
    constexpr double out_of_the_fight = 24;
    const script::DivisionSummary division = script::summary_of(context, order.division);
    if (division.units.empty()) return manner_of(order);
    if (order.stance == Stance::leave) return exit_gain(context, division.units);
    if (order.stance == Stance::withdraw) return joined(manner_of(order), price_of(context, division.units));
    if (order.stance == Stance::hold) return joined(manner_of(order), post_of(context, division.at));
    if (planned_goal(context, order.division).task == Task::reserve && order.stance != Stance::attack &&
        context.nearest_threat(order.to, out_of_the_fight) == nullptr)
        return "It stays fresh in reserve, with no enemy in sight within " + in_inches(out_of_the_fight) + ".";
    // A tactical march is some four times the usual pace.
    const double pace = division.pace * (order.stance == Stance::hurry ? 4 : 1);
    const std::string aim = aim_of(context, {order.division, division.at, order.to, pace, true});
    if (!aim.empty()) return joined(aim, manner_of(order));
    const script::Threat* ahead = context.nearest_threat(order.to, close_by);
    if (ahead != nullptr) return joined(manner_of(order), price_of(context, {ahead->unit}));
    if (context.nearest_threat(division.at, out_of_the_fight) == nullptr)
        return joined(manner_of(order), standing(context));
    return joined("It draws away from the enemy.", price_of(context, division.units));
}

std::string why_march(const Context& context, const Action& march) {
    const UnitId lead = march.force[0];
    return joined(aim_of(context, {context.set_up(lead).division, context.pose(lead).at, march.to,
                                   context.type(lead).march, true}),
                  "A tactical march covers far more ground than a move.");
}

std::string why_move(const Context& context, const Action& move) {
    const UnitId unit = move.unit;
    const bool garrisons = move.formation == Formation::garrison;
    const Stand stand{
        {move.to, move.facing}, move.formation, garrisons ? area_at(context.ground(), move.to) : AreaId::none};
    const Shape there = footprint(context.scenario, unit, stand);
    const std::string claim = claim_of(context, unit, there);
    if (garrisons)
        return joined("Garrison " + context.ground().areas[stand.area].label + ", for its cover and walls.", claim);
    if (context.is(unit, Formation::garrison) && script::is_worn(context, unit))
        return joined("Bring the worn garrison out, and make room for a fresh battalion.", price_of(context, {unit}));
    if (context.ground().on_pond(context.shape(unit)) && !context.ground().on_pond(there))
        return joined("Get off the ice, which costs figures every turn.", price_of(context, {unit}));

    const UnitId enemy = context.nearest(patch_of(context.scenario, unit, stand), context.foes(context.side));
    const double range = enemy == UnitId::none ? max_table : gap(there, context.shape(enemy));
    if (enemy != UnitId::none && context.between(unit, enemy) < std::min(range - 1, close_by)) {
        return joined((script::is_worn(context, unit) ? "Badly worn, it draws back to " : "It draws back to ") +
                          in_inches(range) + " from " + context.set_up(enemy).label + ".",
                      claim.empty() ? price_of(context, {unit}) : claim);
    }
    const bool engaged = range <= (context.is(unit, Arm::artillery) ? context.type(unit).ranges.back() : close_by);
    std::string deed = use_of_formation(context, move, engaged ? enemy : UnitId::none);
    if (deed.empty() && engaged) deed = range_to(context, move, stand, enemy);
    if (!claim.empty()) return joined(deed, claim);
    if (move.formation == Formation::square) return joined(deed, price_of(context, {unit}));
    if (move.formation == Formation::unlimbered && engaged) return joined(deed, gain_from(context, enemy));
    const std::string aim = aim_of(context, {context.set_up(unit).division, context.pose(unit).at, move.to,
                                             script::marching_pace(context.type(unit))});
    if (!aim.empty()) return joined(deed, aim);
    if (engaged) return joined(deed, gain_from(context, enemy));
    return joined(deed.empty() ? "It moves with no enemy in sight within " + in_inches(close_by) + "." : deed,
                  standing(context));
}

std::string why_stay(const Context& context, UnitId unit) {
    const std::string claim = claim_of(context, unit, context.shape(unit));
    const auto or_else = [&](const std::string& other) { return claim.empty() ? other : claim; };
    const std::string post = or_else(post_of(context, context.pose(unit).at));
    if (context.is(unit, Formation::garrison)) return joined("Keep the garrison behind its walls.", post);
    if (context.unformed(unit))
        return joined("It is unformed, and reforms only if it stands still.", or_else(price_of(context, {unit})));
    if (script::is_worn(context, unit))
        return joined("It is badly worn, so take it no further into the fight.", or_else(price_of(context, {unit})));
    if (const UnitId target = target_for(context, unit); !bar_to_firing(context, unit) && target != UnitId::none)
        return joined("From here it can fire on " + context.set_up(target).label + ".",
                      or_else(gain_from(context, target)));
    return joined("It stands fast this turn, whatever its division's order.",
                  post.empty() ? price_of(context, {unit}) : post);
}

}  // namespace vedette::table::veteran
