#include "rules/area/charge.hpp"
#include "rules/area/movement.hpp"

#include "rules/area/assault.hpp"
#include "rules/area/assignments.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/retreat.hpp"

namespace vedette::area {
namespace {

/// Two areas of its path, and its target.
constexpr int longest_charge = 3;

Pieces chargers_in(const Battle& battle, Area area) {
    const Pieces ready = (battle.pieces_in(area) & battle.commanded()) - battle.position.turn.spent;
    return chargers_among(battle, ready).where([&](Piece id) { return !battle.held(id); });
}

bool open_to_charge(const Battle& battle, const Link& link) {
    return kind_of(battle, link).allows_charge && link.slope != Slope::up && !battle.is_ford(link.to);
}

bool works_bar_a_charge(const Battle& battle, Area from, Area to) {
    const Works* works = battle.map().works_against(from, to);
    return works != nullptr && works->charge == 0;
}

/// The clear, empty areas that a charge can go on to from this one.
Areas gallops_from(const Battle& battle, Area area) {
    Areas next;
    for (const Link& link : battle.ground(area).links) {
        if (open_to_charge(battle, link) && battle.terrain(link.to).open && battle.position.load[link.to].units == 0 &&
            !works_bar_a_charge(battle, area, link.to))
            next.add(link.to);
    }
    return next;
}

Areas targets_from(const Battle& battle, Area area) {
    const Areas enemies = battle.enemy_areas(battle.active()) - battle.position.force.charged;
    Areas targets;
    for (const Link& link : battle.ground(area).links) {
        if (enemies.has(link.to) && open_to_charge(battle, link) && battle.terrain(link.to).charge > 0 &&
            !works_bar_a_charge(battle, area, link.to))
            targets.add(link.to);
    }
    return targets;
}

/// Only the last area of a charge's path may be in contact with the enemy.
Areas first_gallops(const Battle& battle, Area from) {
    return gallops_from(battle, from).where([&](Area area) { return !touches_enemy(battle, area, battle.active()); });
}

/// The areas, its own among them, from which a charge out of `from` can fall on its target.
Areas last_areas(const Battle& battle, Area from) {
    Areas areas = gallops_from(battle, from) | Areas{from};
    for (const Area area : first_gallops(battle, from)) areas |= gallops_from(battle, area);
    return areas;
}

Refusal bar_to_setting_out(const Battle& battle, Area from) {
    if (battle.night()) return {rule::night, "there are no charges at night"};
    if (chargers_in(battle, from).empty())
        return {rule::charge, "the force has no cavalry there, in command, that can charge"};
    if (!battle.terrain(from).allows_charge_out || battle.is_ford(from)) {
        return {rule::charge, "cavalry cannot charge out of that terrain"};
    }
    return allowed;
}

/// The chargers, with the leader who lends them his rating.
Pieces riding(const Battle& battle) {
    return (battle.fighting(Role::attacker) | Pieces{battle.position.combat.parties[Role::attacker].leader}) &
           battle.position.on_map;
}

bool may_evade(const Battle& battle) {
    const auto is_mounted = [&](Piece id) {
        return battle.is(id, Kind::cavalry) || (battle.is(id, Kind::artillery) && battle.is(id, Trait::horse));
    };
    return battle.fighting(Role::defender).all(is_mounted) && may_fall_back(battle, Role::defender);
}

}  // namespace

Pieces chargers_among(const Battle& battle, const Pieces& units) {
    return battle.but(Trait::cossack, battle.only(Kind::cavalry, units - battle.position.routed));
}

Refusal bar_to_charge(const Battle& battle, const Action& action) {
    if (const Refusal bar = bar_to_setting_out(battle, action.from)) return bar;
    if (!last_areas(battle, action.from).has(action.via)) {
        return {rule::charge,
                "its way must be clear, empty, not uphill or over water, and out of contact until its last area"};
    }
    if (works_bar_a_charge(battle, action.via, action.to))
        return {rule::works, "cavalry cannot charge the front of those works"};
    if (!targets_from(battle, action.via).has(action.to)) {
        return {rule::charge,
                "the target must be an enemy area open to a charge, and not yet charged in this activation"};
    }
    return allowed;
}

void offer_charges(const Battle& battle, Actions& actions) {
    for (const Area from : battle.areas_of(battle.only(Kind::cavalry, battle.commanded()))) {
        if (enemy_distance(battle, from, battle.active()) > longest_charge || bar_to_setting_out(battle, from))
            continue;
        for (const Area via : last_areas(battle, from)) {
            for (const Area target : targets_from(battle, via)) {
                actions.push_back({.verb = Verb::charge, .to = target, .from = from, .via = via});
            }
        }
    }
}

Combat charge_of(const Battle& battle, const Action& action) {
    Area before_last = action.from;
    if (action.via != action.from && !gallops_from(battle, action.from).has(action.via)) {
        before_last = first_gallops(battle, action.from)
                          .where([&](Area area) { return gallops_from(battle, area).has(action.via); })
                          .first();
    }
    return {.kind = Fight::charge,
            .target = action.to,
            .lead = action.via,
            .start = action.from,
            .fall_back = before_last,
            .parties = {{{{chargers_in(battle, action.from)}, {battle.units_in(action.to)}}}}};
}

bool chargers_fit(const Battle& battle, const Combat& combat) {
    const Load load = battle.load_of(combat.parties[Role::attacker].units);
    return (Areas{combat.lead, combat.fall_back} - Areas{combat.start}).all([&](Area area) {
        return battle.fits(area, load);
    });
}

void begin_charge(Play& play, const Action& action) {
    play.position.combat = charge_of(play, action);
    play.then(Commit{}, Reface{play.side_in(Role::defender)}, EndCombat{});
}

void launch_charge(Play& play) {
    const Combat& combat = play.position.combat;
    play.position.force.charged.add(combat.target);
    play.position.turn.spent |= riding(play);
    play.then(MeetCharge{});
    if (combat.lead == combat.start) return;
    Path path = path_of(combat.start, combat.fall_back);
    if (combat.fall_back == combat.start) path.pop_back();
    path.push_back(combat.lead);
    relocate(play, {riding(play), path, Going::charge, rule::charge});
}

int reaction_penalty(const Battle& battle) {
    return defender_flanked(battle, battle.position.combat) ? flanked_penalty : 0;
}

bool charge_breaks_defence(const Battle& battle) {
    const Combat& combat = battle.position.combat;
    return combat.parties[Role::defender].steps_lost > combat.parties[Role::attacker].steps_lost &&
           !battle.position.squares.has(combat.target) && !battle.terrain(combat.target).stronghold;
}

Combat pursuit_of(const Battle& battle) {
    Combat pursuit = battle.position.combat;
    pursuit.kind = Fight::pursuit;
    pursuit.parties[Role::attacker].units = battle.fighting(Role::attacker) & battle.pieces_in(pursuit.target);
    pursuit.parties[Role::defender].units = (battle.fighting(Role::defender) - pursuit.over_water).where([&](Piece id) {
        const Area refuge = battle.area_of(id);
        return !battle.terrain(refuge).stops_pursuit && !works_bar_a_charge(battle, pursuit.target, refuge);
    });
    return pursuit;
}

void MeetCharge::offer(const Battle& battle, Actions& actions) const {
    const Area target = battle.position.combat.target;
    actions.push_back({Verb::stand});
    if (may_form_square(battle, target)) actions.push_back({.verb = Verb::square, .from = target});
    if (!chargers_among(battle, battle.fighting(Role::defender)).empty()) actions.push_back({Verb::countercharge});
    if (may_evade(battle)) actions.push_back({Verb::fall_back});
}

void MeetCharge::answer(Play& play, Action action) const {
    Combat& combat = play.position.combat;
    const auto tries = [&](Verb verb, Test test) {
        return action.verb == verb && check_morale(play, {test, side(play), Piece::none, combat.target, rule::reaction},
                                                   area_morale(play, combat, Role::defender), reaction_penalty(play))
                                          .passed;
    };
    if (tries(Verb::countercharge, Test::countercharge)) {
        combat.kind = Fight::countercharge;
        return fight_it_out(play);
    }
    if (tries(Verb::fall_back, Test::evade)) {
        combat.parties[Role::defender].stance = Stance::retreats;
        return play.then(GiveGround{}, Advance{true}, CheckLeaders{});
    }
    if (tries(Verb::square, Test::form_square)) form_square(play, combat.target);
    play.then(LendLeader{}, ChargeRoll{Role::defender}, TakeHits{Role::attacker}, ChargeRoll{Role::attacker},
              TakeHits{Role::defender}, CloseUp{}, ChargeOutcome{}, CheckLeaders{});
}

Refusal MeetCharge::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::reaction, "the defender now stands, or tries one reaction that his units allow"};
}

void ChargeRoll::run(Play& play) const {
    if (!play.fighting(role).empty()) roll_for(play, role);
}

void ChargeOutcome::run(Play& play) {
    Combat& combat = play.position.combat;
    Party& defence = combat.parties[Role::defender];
    if (play.fighting(Role::attacker).empty()) return;
    const bool emptied = play.position.load[combat.target].units == 0;
    if (emptied || charge_breaks_defence(play)) {
        play.note(Note::charge_succeeds, play.active(), rule::charge_outcome, {.to = combat.target});
        defence.stance = Stance::driven_back;
        return play.then(GiveGround{}, Advance{true}, Pursue{});
    }
    relocate(play, {riding(play), path_of(combat.lead, combat.fall_back), Going::repelled, rule::charge_outcome});
}

void Pursue::offer(const Battle& battle, Actions& actions) const {
    const auto parties = pursuit_of(battle).parties;
    if (!parties[Role::attacker].units.empty() && !parties[Role::defender].units.empty())
        actions.push_back({Verb::pursue});
    actions.push_back({Verb::done});
}

void Pursue::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    Combat& combat = play.position.combat = pursuit_of(play);
    const Tested test{Test::pursue, play.active(), Piece::none, combat.target, rule::pursuit};
    if (!check_morale(play, test, area_morale(play, combat, Role::attacker)).passed) return;
    roll_for(play, Role::attacker);
    play.then(TakeHits{Role::defender}, CloseUp{});
}

Refusal Pursue::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::pursuit, "the chargers may now try to pursue, or rein in"};
}

}  // namespace vedette::area
