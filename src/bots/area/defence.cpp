#include "bots/area/defence.hpp"

#include <algorithm>

#include "bots/area/odds.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/refuges.hpp"

namespace vedette::area::recruit {
namespace {

/// What a retreat would cost besides the ground: a step for going into contact, and guns with no way out.
float price_of_retreat(Outlook& outlook, Role role) {
    const Combat& combat = outlook.position.combat;
    const Pieces units = outlook.fighting(role);
    const Retreat retreat{.side = outlook.side,
                          .units = units,
                          .barred = outlook.areas_of(units) | Areas{combat.target},
                          .threat = role == Role::defender ? combat.lead : combat.target};
    float guns = 0;
    float step = 0;
    for (const Piece unit : units) {
        const Refuges refuges = refuges_of(outlook, retreat, unit, outlook.contact(), Way::into_contact);
        if (refuges.areas.empty()) guns += outlook.body_of({unit}).worth;
        if (refuges.way == Way::into_contact) step = std::max(step, outlook.step_worth(unit));
    }
    return guns + step;
}

float ground_given_up(Outlook& outlook, Role role) {
    float worth = 0;
    for (const Area area : outlook.areas_of(outlook.fighting(role))) {
        worth += outlook.ground_worth(area, outlook.side) + (outlook.weight.foothold * outlook.prize_beside(area));
    }
    const bool pressing = outlook.posture() != Posture::withdraw;
    if (outlook.closing_in()) worth *= outlook.weight.no_going_back;
    return worth + (pressing ? outlook.weight.lost_march * outlook.load_of(outlook.fighting(role)).sp : 0);
}

/// An attacker who falls back cannot advance, even if he has destroyed the defenders.
float advance_forgone(const Outlook& outlook, Role role) {
    const Combat& combat = outlook.position.combat;
    if (role != Role::attacker || !outlook.weight.follows_up) return 0;
    if (combat.parties[Role::defender].hits < outlook.enemy_in(combat.target).steps) return 0;
    return outlook.prize_at(combat.target) + outlook.prize_beside(combat.target);
}

}  // namespace

Action choose_withdrawal(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::stand) return -assault_worth(outlook, outlook.position.combat);
        return -(outlook.weight.slipping_away * ground_given_up(outlook, Role::defender)) -
               outlook.prize_at(outlook.position.combat.target) - price_of_retreat(outlook, Role::defender);
    });
}

Action choose_reaction(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        const float price = action.verb == Verb::fall_back ? price_of_retreat(outlook, Role::defender) : 0;
        return -charge_worth_against(outlook, outlook.position.combat, action.verb) - price;
    });
}

Action choose_defending_leader(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::lend && outlook.is(action.piece, Trait::sudden_death)) return never;
        const Combat combat = amended(outlook, outlook.position.combat, action);
        const float loss =
            combat.kind == Fight::charge ? charge_worth(outlook, combat, false) : assault_worth(outlook, combat);
        return (action.verb == Verb::lend ? outlook.weight.steadying : 0) - loss;
    });
}

Action choose_stance(Outlook& outlook, const Actions& offered, Role role) {
    const Combat& combat = outlook.position.combat;
    const Body body = outlook.body_of(outlook.fighting(role));
    const int hits = combat.parties[role].hits;
    const auto cost = [&](int taken) { return taken >= body.steps ? body.worth : taken * body.per_hit(); };
    const float stubborn =
        outlook.posture() == Posture::attack ? outlook.weight.stubborn_attacking : outlook.weight.stubborn_defending;
    const float leaving =
        (stubborn * ground_given_up(outlook, role)) + advance_forgone(outlook, role) + price_of_retreat(outlook, role);
    float standing = cost(hits);
    if (hits >= body.steps) {
        standing += ground_given_up(outlook, role);
    } else if (const int penalty = combat.kind == Fight::bombardment ? 0 : stand_penalty(outlook, role); penalty > 0) {
        const int morale = area_morale(outlook, combat, role).total();
        const auto fails = [&](int by) { return 1 - static_cast<float>(morale_chance(morale + by - 1, penalty)); };
        standing += fails(1) * (leaving + (outlook.weight.gun_sp * body.guns / 2));
        if (outlook.scenario.series.rout) standing += fails(outlook.weight.routs_by) * outlook.weight.rout;
    }
    const float falling_back = cost(hits - cancelled_by_retreat(hits)) + leaving;
    return best_of(outlook, offered,
                   [&](const Action& action) { return action.verb == Verb::stand ? -standing : -falling_back; });
}

Action choose_loss(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        // Among equals the strongest takes it, and keeps its morale the longest.
        return (outlook.sp(action.piece) / 1000.0F) - outlook.step_worth(action.piece);
    });
}

}  // namespace vedette::area::recruit
