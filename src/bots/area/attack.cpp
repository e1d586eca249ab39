#include "bots/area/attack.hpp"

#include <algorithm>

#include "bots/area/ground.hpp"
#include "bots/area/odds.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/leaders.hpp"

namespace vedette::area::recruit {
namespace {

/// The worth of the attack with every area and the leader that would improve it.
float worth_at_best(Outlook& outlook, Combat combat) {
    float worth = attack_worth(outlook, combat);
    const auto take_if_better = [&](const Action& action) {
        const Combat more = amended(outlook, combat, action);
        if (more.parties[Role::attacker].units == combat.parties[Role::attacker].units && action.verb == Verb::join)
            return;
        const float better = attack_worth(outlook, more);
        if (better <= worth) return;
        worth = better;
        combat = more;
    };
    if (combat.kind == Fight::assault) {
        for (const Area area :
             (in_contact_with(outlook, combat.target) & outlook.occupied(outlook.side)) - combat.joined) {
            take_if_better({.verb = Verb::join, .from = area});
        }
    }
    for (const Piece leader : may_lend(outlook, combat.parties[Role::attacker].units)) {
        if (!outlook.is(leader, Trait::sudden_death)) take_if_better({Verb::lend, leader});
    }
    return worth;
}

Action best_charge(Outlook& outlook, const Actions& offered) {
    Best<Action> best{{Verb::done}, outlook.weight.worth_charging};
    for (const Action& action : offered) {
        if (action.verb != Verb::charge) continue;
        const Combat combat = charge_of(outlook, action);
        const Pieces& chargers = combat.parties[Role::attacker].units;
        const bool deserts = outlook.prize_at(action.from) > 0 && outlook.units_in(action.from) == chargers;
        if (deserts || outlook.errand_of(chargers) != nullptr ||
            outlook.scenario.victory.forbidden[outlook.side].has(action.to))
            continue;
        if (chargers_fit(outlook, combat)) {
            const float worth = worth_at_best(outlook, combat);
            outlook.weighed(action, worth - outlook.weight.worth_charging);
            best.consider(action, worth);
        }
    }
    return best.choice;
}

/// Whether enemy horse is near enough to charge, with no foot or guns at hand to punish a square.
bool only_horse_threatens(Outlook& outlook, Area area) {
    Body near;
    for (const Area source : outlook.occupied(outlook.enemy)) {
        if (outlook.map().distance(area, source) <= 2) near = near + outlook.enemy_in(source);
    }
    return !outlook.night() && near.foot + near.guns == 0 && near.horse >= outlook.position.load[area].sp;
}

/// Walls that cancel a hit make a lone battery's fire useless, so it goes in with the infantry.
bool joins_the_storm(Outlook& outlook, Piece gun) {
    const Areas enemies = in_contact_with(outlook, outlook.area_of(gun)) & outlook.occupied(outlook.enemy);
    return outlook.posture() == Posture::attack && gunners_with(outlook, {gun}).empty() &&
           enemies.any([&](Area area) { return outlook.terrain(area).absorbs > 0; });
}

bool is_wanted(Outlook& outlook, const Action& action) {
    const auto wants_square = [&] {
        const Pieces here = outlook.units_in(action.from);
        return outlook.posture() == Posture::hold && outlook.only(Kind::artillery, here).empty() &&
               outlook.errand_of(here) == nullptr && only_horse_threatens(outlook, action.from);
    };
    switch (action.verb) {
        case Verb::close: return true;
        case Verb::attach: return joins_the_storm(outlook, action.piece);
        case Verb::detach: return !joins_the_storm(outlook, action.piece);
        case Verb::square: return wants_square();
        case Verb::leave_square: return !wants_square();
        default: return false;
    }
}

float added_by(Outlook& outlook, const Pieces& guns, Area target) {
    return bombardment_worth(outlook, bombardment_of(outlook, target, guns)) -
           bombardment_worth(outlook, bombardment_of(outlook, target));
}

float best_shot(Outlook& outlook, const Pieces& guns) {
    float best = 0;
    for (const Area target : outlook.occupied(outlook.enemy)) {
        if (outlook.map().distance(outlook.area_of(guns.first()), target) > max_range / 2) continue;
        const Pieces able = guns.where([&](Piece gun) { return !bar_to_bombard(outlook, gun, target); });
        if (!able.empty()) best = std::max(best, added_by(outlook, able, target));
    }
    return best;
}

Action best_rush(Outlook& outlook, const Actions& offered) {
    Best<Action> best{{Verb::done}, outlook.weight.worth_moving};
    for (const Action& action : offered) {
        if (action.verb != Verb::rush) continue;
        const Pieces party = rushing_party(outlook, action.piece);
        const Pieces guns = outlook.only(Kind::artillery, party);
        const float gain = Standing(outlook, guns, false).gain(action.to) - best_shot(outlook, guns);
        const Supposing there(outlook, party, action.to);
        // Guns that have rushed cannot move again, so they do it only for a shot.
        if (const float shot = best_shot(outlook, guns); shot > 0)
            best.consider(action, outlook.weighed(action, gain + shot));
    }
    return best.choice;
}

/// Whether the guns do better to move than to fire so.
bool would_rather_move(Outlook& outlook, const Pieces& guns, float worth) {
    const Area area = outlook.area_of(guns.first());
    const bool may_move = !guns.meets(outlook.position.turn.moved) && !outlook.held(guns.first());
    if (!may_move || outlook.position.turn.number == outlook.scenario.turns) return false;
    if (outlook.posture() == Posture::withdraw)
        return !outlook.atlas.home[outlook.side].has(area) && !outlook.contact().has(area);
    return outlook.posture() == Posture::attack && worth < outlook.weight.worth_firing * outlook.load_of(guns).sp;
}

/// The guns of an area fire together if they can.
Action best_fire(Outlook& outlook, const Actions& offered) {
    Best<Action> best{{Verb::done}, 0};
    for (const Action& action : offered) {
        if (action.verb != Verb::bombard && action.verb != Verb::bombard_all) continue;
        const Pieces guns = guns_of(outlook, action);
        const float worth = added_by(outlook, guns, action.to);
        const bool moves = would_rather_move(outlook, guns, worth);
        outlook.weighed(action, moves ? 0 : worth);
        if (!moves) best.consider(action, worth * guns.size());
    }
    return best.choice;
}

}  // namespace

Action choose_preparation(Outlook& outlook, const Actions& offered) {
    if (const Action charge = best_charge(outlook, offered); charge.verb != Verb::done) return charge;
    for (const Action& action : offered) {
        if (is_wanted(outlook, action)) return action;
    }
    if (const Action rush = best_rush(outlook, offered); rush.verb != Verb::done) return rush;
    return best_fire(outlook, offered);
}

Action choose_assault(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::done) return outlook.weight.worth_assaulting;
        return worth_at_best(outlook, assault_of(outlook, action.from, action.to));
    });
}

Action choose_commitment(Outlook& outlook, const Actions& offered) {
    const Combat& combat = outlook.position.combat;
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::lend && outlook.is(action.piece, Trait::sudden_death)) return never;
        if (action.verb == Verb::withhold) return (never / 2) - outlook.sp(action.piece);
        return attack_worth(outlook, amended(outlook, combat, action)) + (action.verb == Verb::done ? 0.001F : 0);
    });
}

}  // namespace vedette::area::recruit
