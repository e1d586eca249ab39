#include <algorithm>

#include "bots/area/odds.hpp"
#include "bots/area/placement.hpp"
#include "bots/area/script.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/leaders.hpp"

namespace vedette::area::recruit {
namespace {

/// The worth of the attack with every area and the leader that would improve it.
float worth_at_best(Context& context, Combat combat) {
    float worth = attack_worth(context, combat);
    const auto take_if_better = [&](const Action& action) {
        const Combat more = amended(context, combat, action);
        if (more.parties[Role::attacker].units == combat.parties[Role::attacker].units && action.verb == Verb::join)
            return;
        const float better = attack_worth(context, more);
        if (better <= worth) return;
        worth = better;
        combat = more;
    };
    if (combat.kind == Fight::assault) {
        for (const Area area :
             (in_contact_with(context, combat.target) & context.occupied(context.side)) - combat.joined) {
            take_if_better({.verb = Verb::join, .from = area});
        }
    }
    for (const Piece leader : may_lend(context, combat.parties[Role::attacker].units)) {
        if (!context.is(leader, Trait::sudden_death)) take_if_better({Verb::lend, leader});
    }
    return worth;
}

/// A player's general fights only for his place, or for the way to it.
bool may_fight(const Context& context, const Duty& duty, Area from, Area target) {
    const MapCache& map = context.map_cache;
    const bool astray = duty.delegated && map.hops(target, duty.place) > std::max(2, map.hops(from, duty.place));
    return !duty.avoids_battle() && !astray;
}

Action best_charge(Context& context, const Actions& offered) {
    Best<Action> best{{Verb::done}, context.weight.worth_charging};
    for (const Action& action : offered) {
        if (action.verb != Verb::charge) continue;
        const Combat combat = charge_of(context, action);
        const Pieces& chargers = combat.parties[Role::attacker].units;
        const Duty duty = context.duty_of(chargers.first());
        const bool needed = duty.delegated ? duty.place == action.from : context.prize_at(action.from) > 0;
        const bool deserts =
            (needed && context.units_in(action.from) == chargers) || context.strands_guns(chargers, Area::none);
        if (deserts || !may_fight(context, duty, action.from, action.to) ||
            context.prize_to_garrison(chargers) != nullptr || context.scenario.forbidden[context.side].has(action.to))
            continue;
        if (chargers_fit(context, combat)) {
            const float worth = worth_at_best(context, combat);
            context.weighed(action, worth - context.weight.worth_charging);
            best.consider(action, worth);
        }
    }
    return best.choice;
}

/// Whether enemy horse is near enough to charge, with no foot or guns at hand to punish a square.
bool only_horse_threatens(Context& context, Area area) {
    Group near;
    for (const Area source : context.occupied(context.enemy)) {
        if (context.map().distance(area, source) <= 2) near = near + context.enemy_in(source);
    }
    return !context.night() && near.foot + near.guns == 0 && near.horse >= context.position.load[area].sp;
}

/// Walls that cancel a hit make a lone battery's fire useless, so it goes in with the infantry. So it does against a
/// prize, if the advance would leave it alone.
bool joins_the_storm(Context& context, Piece gun) {
    const Areas enemies = in_contact_with(context, context.area_of(gun)) & context.occupied(context.enemy);
    const bool one_escort = context.units_in(context.area_of(gun)).size() == 2;
    return context.task_of(gun) == Task::attack && gunners_with(context, {gun}).empty() && enemies.any([&](Area area) {
        return context.terrain(area).absorbs > 0 || (one_escort && context.prize_at(area) > 0);
    });
}

/// An extended line shows a wider front, until infantry comes near enough to try it.
bool keeps_its_line(const Context& context, Piece unit) {
    const Duty duty = context.duty_of(unit);
    return duty.task == Task::hold && !duty.delegated && context.enemy_range(context.area_of(unit)) > 1 &&
           context.occupied(context.enemy).all([&](Area area) {
               return context.enemy_in(area).foot == 0 || context.map().distance(area, context.area_of(unit)) > 2;
           });
}

bool is_wanted(Context& context, const Action& action) {
    const auto wants_square = [&] {
        const Pieces here = context.units_in(action.from);
        const Duty duty = context.duty_of(here.first());
        const bool on_the_march = duty.delegated && duty.place != action.from;
        return duty.task == Task::hold && !on_the_march && context.only(Kind::artillery, here).empty() &&
               context.prize_to_garrison(here) == nullptr && only_horse_threatens(context, action.from);
    };
    switch (action.verb) {
        case Verb::close: return !keeps_its_line(context, action.piece);
        case Verb::attach: return joins_the_storm(context, action.piece);
        case Verb::detach: return !joins_the_storm(context, action.piece);
        case Verb::square: return wants_square();
        case Verb::leave_square: return !wants_square();
        default: return false;
    }
}

float added_by(Context& context, const Pieces& guns, Area target) {
    return bombardment_worth(context, bombardment_of(context, target, guns)) -
           bombardment_worth(context, bombardment_of(context, target));
}

float best_shot(Context& context, const Pieces& guns) {
    float best = 0;
    for (const Area target : context.occupied(context.enemy)) {
        if (context.map().distance(context.area_of(guns.first()), target) > max_range / 2) continue;
        const Pieces able = guns.where([&](Piece gun) { return !bar_to_bombard(context, gun, target); });
        if (!able.empty()) best = std::max(best, added_by(context, able, target));
    }
    return best;
}

Action best_rush(Context& context, const Actions& offered) {
    Best<Action> best{{Verb::done}, context.weight.worth_moving};
    for (const Action& action : offered) {
        if (action.verb != Verb::rush) continue;
        const Pieces party = rushing_party(context, action.piece);
        const Pieces guns = context.only(Kind::artillery, party);
        const float gain = Placement(context, guns, false).gain(action.to) - best_shot(context, guns);
        const TrialMove there(context, party, action.to);
        // Guns that have rushed cannot move again, so they do it only for a shot.
        if (const float shot = best_shot(context, guns); shot > 0)
            best.consider(action, context.weighed(action, gain + shot));
    }
    return best.choice;
}

/// They are short of their place and, if they are to attack it, no enemy near them bars the way.
bool has_a_march_to_make(const Context& context, const Duty& duty, Area from) {
    const MapCache& map = context.map_cache;
    const int hops = map.hops(from, duty.place);
    if (duty.task != Task::attack) return hops > (duty.task == Task::hold ? 1 : 0);
    return !context.occupied(context.enemy).any([&](Area area) {
        return map.hops(from, area) <= 2 && map.hops(area, duty.place) < hops;
    });
}

/// Whether the guns do better to move than to fire so.
bool would_rather_move(Context& context, const Pieces& guns, float worth) {
    const Area area = context.area_of(guns.first());
    const bool may_move = !guns.meets(context.position.turn.moved) && !context.held(guns.first());
    if (!may_move) return false;
    const Duty duty = context.duty_of(guns.first());
    const bool alone = context.troops(context.units_in(area)).empty();
    if (alone && context.exposure(area) >= context.weight.limber_up) return true;
    // Guns that fire cannot move, and would hold their escort back.
    if (duty.delegated) return has_a_march_to_make(context, duty, area);
    if (context.position.turn.number == context.scenario.turns) return false;
    if (duty.task == Task::withdraw) return !context.map_cache.home[context.side].has(area);
    if (duty.task != Task::attack) return false;
    return worth < context.weight.worth_firing * context.load_of(guns).sp;
}

/// The guns of an area fire together if they can.
Action best_fire(Context& context, const Actions& offered) {
    Best<Action> best{{Verb::done}, 0};
    for (const Action& action : offered) {
        if (action.verb != Verb::bombard && action.verb != Verb::bombard_all) continue;
        const Pieces guns = guns_of(context, action);
        const float worth = added_by(context, guns, action.to);
        const bool moves = would_rather_move(context, guns, worth);
        context.weighed(action, moves ? 0 : worth);
        if (!moves) best.consider(action, worth * guns.size());
    }
    return best.choice;
}

}  // namespace

Action choose_preparation(Context& context, const Actions& offered) {
    if (const Action charge = best_charge(context, offered); charge.verb != Verb::done) return charge;
    if (const Action loan = best_loan(context, offered); loan.verb != Verb::done) return loan;
    for (const Action& action : offered) {
        if (is_wanted(context, action)) return action;
    }
    if (const Action rush = best_rush(context, offered); rush.verb != Verb::done) return rush;
    return best_fire(context, offered);
}

Action choose_assault(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::done) return context.weight.worth_assaulting;
        const Combat combat = assault_of(context, action.from, action.to);
        const Duty duty = context.duty_of(combat.parties[Role::attacker].units.first());
        const bool walls = context.terrain(action.to).stronghold || works_met(context, combat) != nullptr;
        const bool horse_against_walls = walls && context.enemy_in(action.to).longs > 0 &&
                                         context.only(Kind::infantry, combat.parties[Role::attacker].units).empty();
        return !horse_against_walls && may_fight(context, duty, action.from, action.to) ? worth_at_best(context, combat)
                                                                                        : never;
    });
}

Action choose_commitment(Context& context, const Actions& offered) {
    const Combat& combat = context.position.combat;
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::lend && context.is(action.piece, Trait::sudden_death)) return never;
        if (action.verb == Verb::withhold) return (never / 2) - context.sp(action.piece);
        return attack_worth(context, amended(context, combat, action)) + (action.verb == Verb::done ? 0.001F : 0);
    });
}

}  // namespace vedette::area::recruit
