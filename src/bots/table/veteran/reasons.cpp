#include "bots/table/division_orders.hpp"
#include "bots/table/estimates.hpp"
#include "bots/table/veteran/parts.hpp"
#include "core/phrasing.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

using script::is_worn;
using script::Piece;

/// What the division is for, in the army's plan or by its player's word.
std::string aim_of(const script::Context& context, const Action& order) {
    constexpr double near = 12;
    const Goal goal = script::ArmyPlan(context, {}).missions()[order.division].goal;
    if (goal.task == Task::reserve) return "Keep it fresh in reserve, out of the enemy's reach.";
    const ObjectiveId id = script::objective_near(context.scenario, goal.at, near);
    if (goal.task == Task::withdraw || id == ObjectiveId::none) return "";
    // The search may have sent it somewhere else.
    const ObjectiveId sent = script::objective_near(context.scenario, order.to, 2 * near);
    const bool is_diverted =
        distance(order.to, goal.at) > near + distance(script::summary_of(context, order.division).at, goal.at);
    if (is_diverted && sent == ObjectiveId::none) return "";
    const Objective& objective = context.scenario.objectives[is_diverted ? sent : id];
    const std::string place = objective.label + ", worth " + counted(objective.points, "point");
    return context.holds(is_diverted ? sent : id)
               ? "You hold " + place + ", and it needs a guard."
               : "Its object is " + place + ", with " + counted(script::turns_left(context), "turn") +
                     " left to take it.";
}

std::string manner_of(const script::Context& context, const Action& order) {
    const bool deploys = order.layout == Layout::two_lines;
    switch (order.stance) {
        case Stance::leave:
            return "Units that leave by the exit score, up to " +
                   counted(static_cast<int>(context.scenario.stakes.most_by_exits[context.side]), "point") +
                   " in all, and each makes the enemy withdraw one of his own.";
        case Stance::withdraw: return "It would lose more than it gains where it is, so draw it back.";
        case Stance::hurry: return "It has some way to go, so let it hurry.";
        case Stance::attack:
            return deploys ? "The odds are good enough to close to short range, with a second line in support."
                           : "Mass it in columns, and storm the walls.";
        default:
            return deploys ? "Deploy it in two lines, before the enemy's muskets can reach."
                           : "Bring it up in columns, level with its neighbours.";
    }
}

std::string why_order(const Battle& battle, Side side, const Action& action) {
    const script::Context context(battle, side);
    const std::string aim = action.stance == Stance::leave ? "" : aim_of(context, action);
    return (aim.empty() ? "" : aim + " ") + manner_of(context, action);
}

std::string why_fire(const Battle& battle, const Action& action) {
    const double losses = shot_at(battle, action.unit, action.target).mean();
    return "Of the targets that it has, " + battle.set_up(action.target).label + " best repays its fire: " +
           (losses < 0.75 ? "it may hit a figure."
                          : "expect to hit about " + counted(std::lround(losses), "figure") + ".");
}

std::string why_charge(const Battle& battle, Side side, const Action& action) {
    const UnitId target = action.target;
    const std::string name = battle.set_up(target).label;
    if (std::ranges::count(battle.staff(side).plots, target, &Action::target) > 0)
        return "Support the charge on " + name + ": each extra unit adds " +
               std::to_string(battle.charts().melee.supports.times(1)) + " in the melee.";
    if (Piece(battle, target).prize > 0) return "Storm the objective that " + name + " holds.";
    if (battle.routing(target)) return "Keep " + name + " on the run, before it can rally.";
    if (battle.on_flank(target, battle.pose(action.unit).at)) return "It takes " + name + " in the flank or rear.";
    if (battle.unformed(target)) return "Catch " + name + " while it is unformed.";
    if (battle.is(target, Arm::artillery))
        return "Guns that lose a melee are destroyed, and " + name + " is within reach.";
    if (script::has_lost_a_third(battle, target)) return name + " has lost heavily, and may not stand.";
    return "The chance of driving back " + name + " is worth the risk.";
}

std::string why_move(const Battle& battle, Side side, const Action& action) {
    const UnitId unit = action.unit;
    const Scenario& scenario = battle.scenario;
    if (action.formation == Formation::garrison)
        return "Garrison " + battle.ground().areas[area_at(battle.ground(), action.to)].label +
               ", for its cover and walls.";
    if (battle.is(unit, Formation::garrison) && is_worn(battle, unit))
        return "Bring the worn garrison out, so that a fresh battalion can relieve it.";
    if (action.formation == Formation::square)
        return "Enemy cavalry is within charge reach, and a square will keep it off.";
    if (battle.ground().on_pond(battle.shape(unit))) return "Get off the ice, which costs figures every turn.";
    const Shape there = footprint(scenario, unit, {{action.to, action.facing}, action.formation});
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Objective& objective = scenario.objectives[id];
        if (battle.position.holder[id] != holder_for(side) && !battle.is(unit, Arm::artillery) &&
            gap(there, shape_of(objective.at)) <= takes_within) {
            return "This brings it within " + counted(std::lround(takes_within), "inch", "inches") + " of " +
                   objective.label + ", which it takes if no enemy is as near.";
        }
    }
    const UnitId enemy =
        battle.nearest(patch_of(scenario, unit, {{action.to, action.facing}, action.formation}), battle.foes(side));
    if (enemy == UnitId::none) return "This keeps it in its place in the line.";
    const std::string name = battle.set_up(enemy).label;
    const double range = gap(there, battle.shape(enemy));
    const double gained = battle.between(unit, enemy) - range;
    if (gained < -1) {
        return is_worn(battle, unit) ? "It is badly worn: take it out of the fight before it is destroyed."
                                     : "Draw it back from " + name + ", to where it is less exposed.";
    }
    if (action.formation == Formation::unlimbered) {
        return battle.is(unit, Formation::unlimbered) ? "Shift the guns, for a better field of fire."
                                                      : "Unlimber here, to bring the guns into action.";
    }
    if (action.formation == Formation::limbered) return "Move the battery, limbered, to where it can do more.";
    if (action.formation == Formation::skirmish)
        return "Screen the division from " + name + " in skirmish order, a hard target to hit.";
    if (action.formation == Formation::line && battle.is(unit, Arm::infantry)) {
        return battle.is(unit, Formation::line)
                   ? "Bring the line's muskets to bear on " + name + "."
                   : "Face " + name + " in line, which fires far more muskets than a column.";
    }
    return gained > 1 ? "Gain ground towards " + name + ", ready to charge."
                      : "Dress it on its neighbours, facing " + name + ".";
}

std::string why_stay(const Battle& battle, UnitId unit) {
    if (battle.is(unit, Formation::garrison)) return "Keep the garrison behind its walls while the enemy is about.";
    if (battle.unformed(unit)) return "It is unformed, and reforms only if it stands still.";
    if (is_worn(battle, unit)) return "It is badly worn, so take it no further into the fight.";
    if (!targets_of(battle, unit).empty()) return "It has a target where it stands, so let it stay and fire.";
    return "It is better placed here than where its division's order would take it.";
}

std::string why_done(const Battle& battle) {
    const Pending& decision = battle.position.pending.back();
    if (std::holds_alternative<Deploy>(decision)) return "The set-up will serve as it stands.";
    if (std::holds_alternative<ChooseFire>(decision)) return "Every unit that can fire has its best target.";
    if (std::holds_alternative<FollowUp>(decision))
        return "Keep the unit in hand: following up would gain less than it risks.";
    return "Nothing in your orders needs changing.";
}

}  // namespace

std::string reason_for(const Situation<Rules>& situation, const Action& action) {
    const Knowledge known = situation.knowledge();
    const Battle battle{situation.scenario, known.position};
    const Side side = situation.side;
    switch (action.verb) {
        case Verb::order: return why_order(battle, side, action);
        case Verb::charge: return why_charge(battle, side, action);
        case Verb::move: return why_move(battle, side, action);
        case Verb::stay: return why_stay(battle, action.unit);
        case Verb::cancel: return "It could charge, but the odds do not repay the risk. It can still be moved.";
        case Verb::post:
            return "From there the commander-in-chief can steady the troops who are likeliest to need him.";
        case Verb::ask:
            return "You will then choose how each unit meets a charge, and whether it follows up. The standing "
                   "reactions are not always best.";
        case Verb::first: return "Move first, to strike before the enemy can.";
        case Verb::second: return "Let the enemy move first, and place your troops knowing where he stands.";
        case Verb::fire: return why_fire(battle, action);
        case Verb::square: return "Cavalry can seldom break a square, and it routs infantry that it beats in the open.";
        case Verb::countercharge: return "Meet them at the gallop, rather than receive the charge at the halt.";
        case Verb::evade: return "It would fare badly in a melee, so get it out of the way.";
        case Verb::stand:
            return bar_to_firing(battle, charged_unit(battle)) ? "It does best to stand its ground."
                                                               : "Stand and fire as they close, which may stop them.";
        case Verb::pursue: return "Follow up while the enemy is beaten.";
        case Verb::fight: return "Every melee must be fought this turn, and this one will do to begin with.";
        case Verb::withdraw: return "Of the units that you may withdraw, this one will be missed least.";
        default: return why_done(battle);
    }
}

}  // namespace vedette::table::veteran
