#include <algorithm>

#include "bots/area/odds.hpp"
#include "bots/area/script.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/investment.hpp"
#include "rules/area/refuges.hpp"

namespace vedette::area::recruit {
namespace {

/// What a retreat would cost besides the ground: a step for going into contact, and guns with no way out.
float price_of_retreat(Context& context, Role role) {
    const Combat& combat = context.position.combat;
    const Pieces units = context.fighting(role);
    const Retreat retreat{.side = context.side,
                          .units = units,
                          .barred = context.areas_of(units) | Areas{combat.target},
                          .threat = role == Role::defender ? combat.lead : combat.target};
    float guns = 0;
    float step = 0;
    for (const Piece unit : units) {
        const Refuges refuges = refuges_of(context, retreat, unit, context.contact(), Way::into_contact);
        if (refuges.areas.empty()) guns += context.group_of({unit}).worth;
        if (refuges.way == Way::into_contact) step = std::max(step, context.step_worth(unit));
    }
    // Guns that took no part in an assault stay where they are.
    for (const Area area : role == Role::attacker ? context.areas_of(units) : Areas()) {
        if (context.strands_guns(units & context.pieces_in(area), Area::none))
            guns += context.group_of(context.units_in(area) - units).worth + context.weight.unescorted;
    }
    return guns + step;
}

float ground_given_up(Context& context, Role role) {
    const Duty duty = context.duty_of(context.fighting(role).first());
    float worth = 0;
    for (const Area area : context.areas_of(context.fighting(role))) {
        worth +=
            context.ground_worth(area, context.side, duty) + (context.weight.foothold * context.prize_beside(area));
    }
    if (duty.presses) worth *= context.weight.ground_pressing;
    return worth +
           (duty.task == Task::withdraw ? 0 : context.weight.lost_march * context.load_of(context.fighting(role)).sp);
}

/// An attacker who falls back cannot advance, even if he has destroyed the defenders.
float advance_forgone(const Context& context, Role role) {
    const Combat& combat = context.position.combat;
    if (role != Role::attacker || !context.weight.follows_up) return 0;
    if (combat.parties[Role::defender].hits < context.enemy_in(combat.target).steps) return 0;
    return context.prize_at(combat.target) + context.prize_beside(combat.target);
}

/// The area is a prize with works, and has infantry in it that is fit to fight.
bool mans_works(const Context& context, Area area) {
    return context.prize_at(area) > 0 && !context.ground(area).works_front.empty() &&
           context.longs(context.units_in(area)).any([&](Piece id) { return !context.exhausted(id); });
}

}  // namespace

Action choose_withdrawal(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::stand) return -assault_worth(context, context.position.combat);
        return -(context.weight.slipping_away * ground_given_up(context, Role::defender)) -
               context.prize_at(context.position.combat.target) - price_of_retreat(context, Role::defender);
    });
}

Action choose_reaction(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        const float price = action.verb == Verb::fall_back ? price_of_retreat(context, Role::defender) : 0;
        return -charge_worth_against(context, context.position.combat, action.verb) - price;
    });
}

Action choose_defending_leader(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::lend && context.is(action.piece, Trait::sudden_death)) return never;
        const Combat combat = amended(context, context.position.combat, action);
        const float loss =
            combat.kind == Fight::charge ? charge_worth(context, combat, false) : assault_worth(context, combat);
        return (action.verb == Verb::lend ? context.weight.steadying : 0) - loss;
    });
}

Action choose_stance(Context& context, const Actions& offered, Role role) {
    const Combat& combat = context.position.combat;
    Group group = context.group_of(context.fighting(role));
    if (role == Role::defender && is_storm(context, combat)) group.steps = hits_to_storm(context, combat.target);
    const int hits = combat.parties[role].hits;
    const auto cost = [&](int taken) { return taken >= group.steps ? group.worth : taken * group.per_hit(); };
    float stubborn = context.task_of(context.fighting(role).first()) == Task::attack
                         ? context.weight.stubborn_attacking
                         : context.weight.stubborn_defending;
    if (role == Role::defender && mans_works(context, combat.target)) stubborn = context.weight.stubborn_in_works;
    const float leaving =
        (stubborn * ground_given_up(context, role)) + advance_forgone(context, role) + price_of_retreat(context, role);
    float standing = cost(hits);
    if (hits >= group.steps) {
        standing += ground_given_up(context, role);
    } else if (const int penalty = combat.kind == Fight::bombardment ? 0 : stand_penalty(context, role); penalty > 0) {
        const int morale = area_morale(context, combat, role).total();
        const auto fails = [&](int by) { return 1 - static_cast<float>(morale_chance(morale + by - 1, penalty)); };
        standing += fails(1) * (leaving + (context.weight.gun_sp * group.guns / 2));
        if (context.scenario.series.rout) standing += fails(excess_to_rout) * context.weight.rout;
    }
    const float falling_back = cost(hits - cancelled_by_retreat(hits)) + leaving;
    return best_of(context, offered,
                   [&](const Action& action) { return action.verb == Verb::stand ? -standing : -falling_back; });
}

Action choose_loss(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        const bool last_escort =
            context.steps_left(action.piece) == 1 && context.strands_guns({action.piece}, Area::none);
        // Among equals the strongest takes it, and keeps its morale the longest.
        return (context.sp(action.piece) / 1000.0F) - context.step_worth(action.piece) -
               (last_escort ? context.weight.unescorted : 0);
    });
}

}  // namespace vedette::area::recruit
