#include "rules/area/assault.hpp"

#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/retreat.hpp"

namespace vedette::area {
namespace {

Refusal bar_to_assault(const Battle& battle, Piece unit, Area target) {
    const Position& position = battle.position;
    if (!position.force.in_command.has(unit)) return {rule::out_of_command, "it is out of command"};
    if (position.turn.spent.has(unit) || position.turn.assaulted.has(unit)) {
        return {rule::turn, "it has charged, formed square or assaulted already"};
    }
    if (battle.routed(unit)) return {rule::rout, "it is routed"};
    if (battle.exhausted(unit)) return {rule::exhausted, "it is exhausted, and assaults no more"};
    if (battle.held(unit)) return held_back(battle, unit);
    if (battle.in_square(unit)) return {rule::square, "a square does not attack"};
    if (battle.is_long(unit) && !front_of(battle, unit).has(target))
        return {rule::facing, "the target is not to its front"};
    return allowed;
}

Refusal bar_between(const Battle& battle, Area from, Area target) {
    const Force& force = battle.position.force;
    if (!battle.enemy_areas(battle.active()).has(target) || !in_contact_with(battle, from).has(target)) {
        return {rule::assault, "an assault is made on an enemy area in contact"};
    }
    if (battle.is_ford(from)) return {rule::ford, "units in a ford do not attack"};
    if (force.assaulted.has(target) || force.assaulted_from.has(from)) {
        return {rule::assault, "an area assaults, or is assaulted, once in an activation"};
    }
    return allowed;
}

bool defenders_are_faster(const Battle& battle) {
    const auto pace = [&](Piece id) { return battle.piece(id).move; };
    const Pieces attackers = battle.troops(battle.fighting(Role::attacker));
    return battle.fighting(Role::defender).all([&](Piece defender) {
        return attackers.all([&](Piece attacker) { return pace(defender) > pace(attacker); });
    });
}

}  // namespace

Pieces assaulters(const Battle& battle, Area from, Area target) {
    const Pieces own = battle.troops(battle.pieces_in(from) & battle.position.force.pieces);
    if (own.empty() || bar_between(battle, from, target)) return {};
    const Pieces troops = own.where([&](Piece id) { return !bar_to_assault(battle, id, target); });
    const Link& link = *battle.map().link(from, target);
    const bool guns_can_cross = has_road(battle, link) || edge_cost(battle, link, Gait::wheeled);
    return guns_can_cross ? battle.with_guns(troops) : troops;
}

Combat assault_of(const Battle& battle, Area lead, Area target) {
    return {.kind = Fight::assault,
            .target = target,
            .lead = lead,
            .parties = {{{{assaulters(battle, lead, target)}, {battle.units_in(target)}}}},
            .joined = {lead}};
}

void launch_assault(Play& play) {
    Position& position = play.position;
    position.turn.assaulted |= play.fighting(Role::attacker);
    position.force.assaulted.add(position.combat.target);
    position.force.assaulted_from |= play.areas_of(play.fighting(Role::attacker));
    play.then(Withdraw{});
}

void fight_it_out(Play& play) {
    play.then(LendLeader{}, ExchangeFire{}, TakeHits{Role::defender}, TakeHits{Role::attacker}, CloseUp{}, GiveGround{},
              CheckLeaders{}, OfferAdvance{});
}

bool defender_overawed(const Battle& battle) {
    const auto any_infantry = [&](Role role, Trait trait) {
        return battle.only(Kind::infantry, battle.fighting(role)).any([&](Piece id) { return battle.is(id, trait); });
    };
    const bool unawed = any_infantry(Role::defender, Trait::guard) || any_infantry(Role::defender, Trait::grenadier) ||
                        any_infantry(Role::defender, Trait::steadfast);
    return any_infantry(Role::attacker, Trait::steadfast) && !unawed;
}

Role first_to_decide(const Battle& battle) {
    const Combat& combat = battle.position.combat;
    if (defender_overawed(battle)) return Role::defender;
    // More hits, or as many and lower morale.
    const auto plight = [&](Role role) {
        return std::pair(combat.parties[role].hits, -area_morale(battle, combat, role).total());
    };
    return plight(Role::attacker) > plight(Role::defender) ? Role::attacker : Role::defender;
}

int stand_penalty(const Battle& battle, Role role) {
    const auto& parties = battle.position.combat.parties;
    const bool entrenched = battle.all_strongholds(battle.areas_of(battle.fighting(role)));
    if (entrenched || parties[other(role)].stance != Stance::stands) return 0;
    return std::max(0, parties[role].hits - parties[other(role)].hits);
}

void DeclareAssault::offer(const Battle& battle, Actions& actions) const {
    for (const Area from : battle.areas_of(battle.troops(battle.commanded()))) {
        for (const Area target : battle.ground(from).neighbours & battle.enemy_areas(battle.active())) {
            if (!assaulters(battle, from, target).empty())
                actions.push_back({.verb = Verb::assault, .to = target, .from = from});
        }
    }
    actions.push_back({Verb::done});
}

void DeclareAssault::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.position.combat = assault_of(play, action.from, action.to);
    play.then(Commit{}, Reface{play.side_in(Role::defender)}, Reface{play.active()}, EndCombat{}, *this);
}

Refusal DeclareAssault::refuse(const Battle& battle, Action action) const {
    if (action.verb != Verb::assault)
        return {rule::turn, "movement is over: the force may assault, or end its activation"};
    if (const Refusal bar = bar_between(battle, action.from, action.to)) return bar;
    const Piece unit = battle.troops(battle.pieces_in(action.from) & battle.position.force.pieces).first();
    if (unit == Piece::none) return {rule::assault, "the force has no infantry or cavalry there"};
    return bar_to_assault(battle, unit, action.to);
}

void Withdraw::offer(const Battle& battle, Actions& actions) const {
    actions.push_back({Verb::stand});
    if (defenders_are_faster(battle) && may_fall_back(battle, Role::defender)) actions.push_back({Verb::fall_back});
}

void Withdraw::answer(Play& play, Action action) const {
    Combat& combat = play.position.combat;
    const Tested test{Test::withdraw, side(play), Piece::none, combat.target, rule::withdrawal};
    if (action.verb == Verb::stand || !check_morale(play, test, area_morale(play, combat, Role::defender)).passed) {
        return fight_it_out(play);
    }
    combat.parties[Role::defender].stance = Stance::retreats;
    play.then(GiveGround{}, CheckLeaders{}, OfferAdvance{});
}

Refusal Withdraw::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::withdrawal, "the defender now stands, or tries to withdraw from a slower attacker"};
}

void ExchangeFire::run(Play& play) {
    roll_for(play, Role::attacker);
    roll_for(play, Role::defender);
    const Role first = first_to_decide(play);
    play.then(StandOrRetreat{first}, StandOrRetreat{other(first)});
}

void StandOrRetreat::offer(const Battle& battle, Actions& actions) const {
    const auto& parties = battle.position.combat.parties;
    actions.push_back({Verb::stand});
    const bool has_cause = parties[role].hits > 0 && parties[other(role)].stance == Stance::stands;
    if (has_cause && may_fall_back(battle, role)) actions.push_back({Verb::fall_back});
}

void StandOrRetreat::answer(Play& play, Action action) const {
    if (action.verb == Verb::fall_back) return choose_to_retreat(play, role, rule::stand);
    Combat& combat = play.position.combat;
    const int penalty = stand_penalty(play, role);
    if (penalty == 0) return;
    const Tested test{Test::stand, side(play), Piece::none, role == Role::attacker ? combat.lead : combat.target,
                      rule::stand};
    const MoraleCheck check = check_morale(play, test, area_morale(play, combat, role), penalty);
    if (check.passed) return;
    const bool routs = play.scenario.series.rout && check.excess >= excess_to_rout;
    combat.parties[role].stance = routs ? Stance::routs : Stance::driven_back;
}

Refusal StandOrRetreat::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::stand, "you must stand, or fall back if all your infantry and cavalry have somewhere to go"};
}

void GiveGround::run(Play& play) {
    for (const Role role : {Role::defender, Role::attacker}) {
        constexpr Table<Stance, Retreating, 4> ways{
            {Retreating::by_choice, Retreating::by_choice, Retreating::forced, Retreating::routed}};
        const Stance stance = play.position.combat.parties[role].stance;
        if (stance != Stance::stands) return begin_retreat(play, role, ways[stance]);
    }
}

void OfferAdvance::run(Play& play) {
    const Combat& combat = play.position.combat;
    const bool emptied = play.position.load[combat.target].units == 0;
    if (emptied && combat.parties[Role::attacker].stance == Stance::stands) play.then(Advance{});
}

}  // namespace vedette::area
