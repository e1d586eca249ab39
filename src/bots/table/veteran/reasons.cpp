#include "bots/table/veteran/reasons.hpp"

#include "bots/table/veteran/parts.hpp"
#include "core/phrasing.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/leaders.hpp"

namespace vedette::table::veteran {
namespace {

using goal_words::joined;
using script::Context;

std::string why_fire(const Context& context, const Action& action) {
    constexpr int within_a_volley = 6;
    const double losses = shot_at(context, action.unit, action.target).mean();
    const int to_destroy = context.unit(action.target).figures - context.fewest_figures(action.target) + 1;
    const std::string hits =
        losses < 0.75 ? "It may hit a figure" : "Expect to hit about " + counted(std::lround(losses), "figure");
    return joined(
        hits +
            (to_destroy > within_a_volley ? "." : ", and " + std::to_string(to_destroy) + " would destroy the target."),
        gain_from(context, action.target));
}

std::string edge_in_charging(const Context& context, const Action& action) {
    const UnitId target = action.target;

    const auto is_another_charge = [&](const Action& plot) {
        return plot.verb == Verb::charge && plot.target == target && plot.unit != action.unit;
    };
    if (std::ranges::any_of(context.staff(context.side).plots, is_another_charge))
        return "Support the charge: each extra unit adds " + std::to_string(context.charts().melee.supports.times(1)) +
               " in the melee.";
    if (context.is(target, Formation::garrison))
        return "Storm " + context.ground().areas[context.stand(target).area].label + ".";
    if (context.routing(target)) return "A routing unit that is charged runs again.";
    if (context.on_flank(target, context.pose(action.unit).at)) return "It takes the enemy in the flank or rear.";
    if (context.unformed(target)) return "It catches the enemy unformed.";
    if (context.is(target, Arm::artillery)) return "Guns that lose a melee are destroyed.";
    if (script::has_lost_a_third(context, target)) return "The enemy has lost heavily, and may not stand.";
    return "The enemy must test his morale, and may give way before it closes.";
}

std::string why_post(const Context& context, const Action& action) {
    const Units near = context.within(shape_of(action.to), context.scenario.leaders[action.leader].range,
                                      context.friends(context.side));
    const int steadied = near.where([&](UnitId id) { return inspires(context, action.leader, id); }).size();
    const std::string risk =
        "His loss would give the enemy " + counted(context.scenario.leaders[action.leader].points, "point") + ".";
    return joined(steadied == 0 ? "From there he can steady the troops that come near."
                                : "From there he can steady the morale of " + counted(steadied, "unit") + ".",
                  risk);
}

/// What turns on the charge that is being met.
std::string stake_in_charge(const Context& context) {
    const UnitId unit = charged_unit(context);
    const std::string claim = claim_of(context, unit, context.shape(unit));
    return claim.empty() ? price_of(context, {unit}) : claim;
}

std::string why_pursue(const Context& context) {
    const auto& follow_up = std::get<FollowUp>(context.position.pending.back());
    if (context.is(follow_up.winner, Arm::cavalry)) {
        return joined("A pursuit may cut down more of the enemy, but leaves the regiment halted next turn.",
                      price_of(context, {follow_up.loser}));
    }
    const std::string claim =
        claim_of(context, follow_up.winner, footprint(context.scenario, follow_up.loser, follow_up.ground));
    return joined("It takes the ground that the enemy has lost.",
                  claim.empty() ? post_of(context, follow_up.ground.pose.at) : claim);
}

std::string why_done(const Context& context) {
    const Pending& decision = context.position.pending.back();
    if (std::holds_alternative<Deploy>(decision)) return "The set-up will serve as it stands.";
    if (std::holds_alternative<ChooseFire>(decision))
        return "Any unit that you have given no target fires at the enemy who would lose most.";
    if (const auto* follow_up = std::get_if<FollowUp>(&decision))
        return joined("Keep the unit in hand, where it stands.", price_of(context, {follow_up->winner}));
    return joined("Let the orders stand.", standing(context));
}

}  // namespace

std::string reason_for(const Situation<Rules>& situation, const Action& action) {
    const Knowledge known = situation.knowledge();
    const Context context({situation.scenario, known.position}, situation.side);
    switch (action.verb) {
        case Verb::done: return why_done(context);
        case Verb::reset: return "Go back to the default set-up, which is a legal one.";
        case Verb::deploy:
        case Verb::place: return joined("It begins the battle there.", post_of(context, action.to));
        case Verb::order: return why_order(context, action);
        case Verb::halt:
            return joined("The division stops where it is.",
                          post_of(context, script::summary_of(context, action.division).at));
        case Verb::charge: return joined(edge_in_charging(context, action), gain_from(context, action.target));
        case Verb::move: return why_move(context, action);
        case Verb::march: return why_march(context, action);
        case Verb::exit: return exit_gain(context, {action.unit});
        case Verb::stay: return why_stay(context, action.unit);
        case Verb::cancel:
            return joined("It risks no charge of its own, and can still be moved.", price_of(context, {action.unit}));
        case Verb::post: return why_post(context, action);
        case Verb::ask:
            return action.on ? "You will then choose how each unit meets a charge, and whether it follows up. The "
                               "standing reactions are not always best."
                             : "Each unit will then meet a charge by its standing reaction.";
        case Verb::first:
            return joined("Move first, to charge or take ground before the enemy can.", standing(context));
        case Verb::second:
            return joined("Move second, and have the last word on who stands at each objective as the turn ends.",
                          standing(context));
        case Verb::fire: return why_fire(context, action);
        case Verb::square:
            return joined("Cavalry can seldom break a square, and it routs infantry that it beats in the open.",
                          stake_in_charge(context));
        case Verb::countercharge:
            return joined("Meet them at the gallop, so that both sides count as charging.", stake_in_charge(context));
        case Verb::evade:
            return joined("It tries to get clear without a melee.", price_of(context, {charged_unit(context)}));
        case Verb::stand:
            return joined(bar_to_firing(context, charged_unit(context))
                              ? "It stands its ground."
                              : "Stand and fire as they close, which may stop them.",
                          stake_in_charge(context));
        case Verb::pursue: return why_pursue(context);
        case Verb::fight: return "Every melee must be fought this turn, and this one will do to begin with.";
        case Verb::withdraw: return "One unit must answer the enemy's exit, and a withdrawn one gives him no points.";
        default: return standing(context);
    }
}

}  // namespace vedette::table::veteran
