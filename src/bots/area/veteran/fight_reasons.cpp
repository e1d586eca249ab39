// The reasons for an attack, and for each choice in the course of one.
#include <algorithm>

#include "bots/area/veteran/reasons.hpp"
#include "core/phrasing.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/forecast.hpp"

namespace vedette::area::veteran {
namespace {

using goal_words::joined;
using recruit::Context;

std::string roll_of(const BarePool& pool) {
    const int on = pool.hits_on();
    return counted(pool.dice(), "die", "dice") + " hitting on " + (on == 6 ? "6" : std::to_string(on) + " or more");
}

/// Says so plainly when the dice are against the attack, rather than leave the player to think the hint a slip.
std::string verdict_on(const BarePool& attack, const BarePool& defence) {
    constexpr double clear_lead = 1.25;
    if (attack.mean_hits() > clear_lead * defence.mean_hits()) return "The odds are with you";
    return defence.mean_hits() > clear_lead * attack.mean_hits() ? "The odds are against you"
                                                                 : "The odds are about even";
}

Role own_role(const Context& context) {
    return context.side == context.active() ? Role::attacker : Role::defender;
}

bool is_a_prize(const Context& context, Area area) {
    return prizes_for(context, context.scenario.pieces_of[context.side]).has(area);
}

}  // namespace

std::string target_reason(const Context& context, Area target) {
    const std::string losses = losses_clause(context, context.units_in(target) & context.on_map(context.enemy));
    if (is_a_prize(context, target))
        return "The fight is for " + prize_named(context, target) + (losses.empty() ? "." : ", and " + losses + ".");
    const std::string where = by_a_prize(context, context.scenario.pieces_of[context.side], target);
    if (where.empty()) return as_sentence(losses.empty() ? "hits there score no points, but weaken the enemy" : losses);
    return "The target is " + where + (losses.empty() ? "." : ", and " + losses + ".");
}

std::string fight_reason(Context& context, const Combat& combat, const std::string& proviso) {
    const auto pools = bare_pools_of(context, combat);
    const std::string roll = roll_of(pools[Role::attacker]);
    const std::string aim = target_reason(context, combat.target);
    if (combat.kind == Fight::bombardment) return joined(aim, "The guns roll " + roll + ", with no reply.");
    std::string odds = verdict_on(pools[Role::attacker], pools[Role::defender]) + proviso + ": " + roll + ", against " +
                       roll_of(pools[Role::defender]) + (combat.kind == Fight::charge ? " rolled first" : "") +
                       (replies_to(context, combat).empty() ? "" : ", if he stands as he is");
    if (defender_flanked(context, combat)) {
        odds += "; he is taken in flank";
    } else if (recruit::ways_out(context, combat.target, context.enemy).empty()) {
        odds += "; he has no safe way back";
    }
    return joined(aim, odds + ".");
}

std::string combat_stake(const Context& context) {
    const Area target = context.position.combat.target;
    if (is_a_prize(context, target)) return "The fight is for " + prize_named(context, target) + ".";
    if (own_role(context) == Role::attacker) return target_reason(context, target);
    const std::string losses = losses_clause(context, context.fighting(Role::defender));
    const std::string where = by_a_prize(context, context.scenario.pieces_of[context.side], target);
    if (where.empty()) return as_sentence(losses);
    return "The troops are " + where + (losses.empty() ? "." : ", and " + losses + ".");
}

std::string stance_reason(const Context& context, Verb verb) {
    const Combat& combat = context.position.combat;
    const Role role = own_role(context);
    const int hits = combat.parties[role].hits;
    const std::string cancelled = counted(cancelled_by_retreat(hits), "hit");
    const bool holds_a_prize = role == Role::defender && is_a_prize(context, combat.target);
    if (verb == Verb::fall_back) {
        const std::string losses = losses_clause(context, context.fighting(role));
        const std::string saving = hits == 0   ? "If they pass a morale check, the troops slip away with no fight"
                                   : hits == 1 ? "Falling back cancels the hit"
                                               : "Falling back cancels " + cancelled + " of " + std::to_string(hits);
        return joined(saving + (losses.empty() ? ", and saves strength for later." : ", and " + losses + "."),
                      holds_a_prize ? "It does leave " + prize_named(context, combat.target) + "." : "");
    }
    const std::string price = hits == 0 ? "The troops meet the attack as they stand."
                                        : "Standing takes " + cancelled + " more than falling back would.";
    if (holds_a_prize) return joined("To fall back would open " + prize_named(context, combat.target) + ".", price);
    if (role == Role::attacker)
        return joined(
            combat_stake(context),
            "Only troops that stand may advance if he leaves, though it means taking " + cancelled + " more.");
    const std::string where = by_a_prize(context, context.fighting(role), combat.target);
    return joined(
        "The troops try to keep " + place(context, combat.target) + (where.empty() ? "." : ", " + where + "."), price);
}

std::string lending_reason(const Context& context, const Action& action) {
    const Combat& combat = context.position.combat;
    const Role role = own_role(context);
    const int dice = bare_pool_of(context, amended(context, combat, action), role).dice() -
                     bare_pool_of(context, combat, role).dice();
    const std::string gain = "He adds " + (dice > 0 ? counted(dice, "die", "dice") + ", and " : "") + "1 to morale";
    return joined(gain + (context.is(action.piece, Trait::sudden_death) ? ", but if he falls you lose the battle."
                                                                        : ", at a small risk to himself."),
                  combat_stake(context));
}

std::string loss_reason(const Context& context, Piece unit) {
    const double cost = step_points(context, unit);
    const int left = context.steps_left(unit) - 1;
    const auto rules = goal_words::rules_counting(Facts(context), goals::Measure::lost, as_counted(context, {unit}));
    std::string price = cost > 0 ? "This step costs you " + goal_words::points(cost) : "This step costs no points";
    if (!rules.empty()) price = (cost > 0 ? price + ", and" : "This loss") + " counts for " + listed(rules);
    const Piece dearer =
        context.fighting(own_role(context)).where([&](Piece id) { return step_points(context, id) > cost; }).first();
    if (dearer != Piece::none)
        price += ", where one from " + context.piece(dearer).label + " costs " +
                 goal_words::points(step_points(context, dearer));
    return price +
           (left == 0 ? ". It is the unit's last." : ". The unit fights on with " + counted(left, "step") + ".");
}

}  // namespace vedette::area::veteran
