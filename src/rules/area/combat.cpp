#include "rules/area/combat.hpp"

#include "rules/area/assault.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/investment.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {
namespace {

bool may_withhold(const Battle& battle, const Combat& combat, Piece unit) {
    const Pieces rest = battle.troops(combat.parties[Role::attacker].units) - Pieces{unit};
    return !battle.attached(unit) &&
           rest.meets(battle.pieces_in(combat.kind == Fight::charge ? combat.start : combat.lead));
}

/// The bonus may be waived only if every guard in the attack would take the first hit for giving it.
bool may_waive_guards(const Battle& battle, const Combat& combat) {
    const Pieces guards = battle.only(Trait::guard, combat.parties[Role::attacker].units);
    return owes_first_hit(battle, combat) != Piece::none && battle.only(Trait::first_hit, guards) == guards;
}

/// The units that the side's next hit may fall on.
Pieces may_be_hit(const Battle& battle, Role role, int taken) {
    const Combat& combat = battle.position.combat;
    const Pieces units = battle.fighting(role);
    if (combat.kind == Fight::countercharge && role == Role::defender) {
        if (const Pieces horse = chargers_among(battle, units); !horse.empty()) return horse;
    }
    const bool attackers_first_hit = role == Role::attacker && taken == 0;
    if (attackers_first_hit && units.has(owes_first_hit(battle, combat))) return {owes_first_hit(battle, combat)};
    const Pieces longs = battle.longs(units);
    if (taken % 2 == 0 && !longs.empty()) return longs;
    const Pieces infantry = battle.only(Kind::infantry, units);
    return role == Role::defender && is_storm(battle, combat) && !infantry.empty() ? infantry : units;
}

void surrender_if_stormed(Play& play) {
    const Combat& combat = play.position.combat;
    const Pieces garrison = play.fighting(Role::defender);
    const bool stands = combat.parties[Role::defender].stance == Stance::stands;
    if (!stands || !is_storm(play, combat) || !play.only(Kind::infantry, garrison).empty()) return;
    for (const Piece unit : garrison) eliminate(play, unit, rule::invested);
}

}  // namespace

Combat amended(const Battle& battle, Combat combat, const Action& action) {
    Party& attack = combat.parties[Role::attacker];
    if (action.verb == Verb::join) {
        attack.units |= assaulters(battle, action.from, combat.target);
        combat.joined.add(action.from);
    } else if (action.verb == Verb::withhold) {
        attack.units -= battle.with_guns({action.piece});
        if (!may_lend(battle, attack.units).has(attack.leader)) attack.leader = Piece::none;
    } else if (action.verb == Verb::lend) {
        combat.parties[battle.side_of(action.piece) == battle.active() ? Role::attacker : Role::defender].leader =
            action.piece;
    } else if (action.verb == Verb::waive_guards) {
        combat.guards_waived = true;
    }
    return combat;
}

void roll_for(Play& play, Role role) {
    roll_for(play, role, pool_of(play, play.position.combat, role));
}

void roll_for(Play& play, Role role, const Pool& pool) {
    Combat& combat = play.position.combat;
    const Side side = play.side_in(role);
    std::vector<int> dice;
    int hits = 0;
    for (int i = 0; i < pool.dice(); ++i) {
        const int die = play.roll(side, rule::strength);
        hits += die >= pool.hits_on() ? 1 : 0;
        if (play.telling()) dice.push_back(die);
    }
    const int absorbed = std::min(hits, absorbed_by(play, combat, other(role)));
    combat.parties[other(role)].hits = hits - absorbed;
    play.position.turn.disturbed |= play.fighting(role) | play.fighting(other(role));
    if (!play.telling()) return;
    const bool attacking = role == Role::attacker;
    const Area struck =
        combat.kind == Fight::pursuit ? play.area_of(play.fighting(Role::defender).first()) : combat.target;
    play.tell(Attacked{combat.kind, role, side, play.fighting(role), combat.parties[role].leader,
                       play.areas_of(play.fighting(role)), attacking ? struck : combat.lead, pool, std::move(dice),
                       hits, absorbed});
}

void choose_to_retreat(Play& play, Role role, RuleId rule) {
    Party& party = play.position.combat.parties[role];
    party.stance = Stance::retreats;
    party.hits -= cancelled_by_retreat(party.hits);
    play.note(Note::falls_back, play.side_in(role), rule, {}, play.fighting(role));
}

void Commit::offer(const Battle& battle, Actions& actions) const {
    const Combat& combat = battle.position.combat;
    const Party& attack = combat.parties[Role::attacker];
    if (combat.kind == Fight::assault) {
        for (const Area area : in_contact_with(battle, combat.target) - combat.joined) {
            if (!assaulters(battle, area, combat.target).empty()) actions.push_back({.verb = Verb::join, .from = area});
        }
    }
    for (const Piece leader : attack.leader == Piece::none ? may_lend(battle, attack.units) : Pieces()) {
        actions.push_back({Verb::lend, leader});
    }
    for (const Piece unit : attack.units) {
        if (may_withhold(battle, combat, unit)) actions.push_back({Verb::withhold, unit});
    }
    if (may_waive_guards(battle, combat)) actions.push_back({Verb::waive_guards});
    if (combat.kind == Fight::assault || chargers_fit(battle, combat)) actions.push_back({Verb::done});
}

void Commit::answer(Play& play, Action action) const {
    Combat& combat = play.position.combat;
    if (action.verb == Verb::done) return combat.kind == Fight::charge ? launch_charge(play) : launch_assault(play);
    combat = amended(play, combat, action);
    play.then(*this);
}

Refusal Commit::refuse(const Battle& /*battle*/, Action action) const {
    if (action.verb == Verb::lend)
        return {rule::tactical, "one leader may lend his rating, to his own units in his area"};
    if (action.verb == Verb::done) return {rule::stacking, "the path has no room for so many chargers"};
    return {rule::assault, "first settle who takes part: units in contact may join, and any but the last be withheld"};
}

void LendLeader::offer(const Battle& battle, Actions& actions) const {
    for (const Piece leader : may_lend(battle, battle.fighting(Role::defender)))
        actions.push_back({Verb::lend, leader});
    actions.push_back({Verb::done});
}

void LendLeader::answer(Play& play, Action action) const {
    play.position.combat = amended(play, play.position.combat, action);
}

Refusal LendLeader::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::tactical, "the defender now says whether a leader with his own units lends his rating"};
}

void TakeHits::offer(const Battle& battle, Actions& actions) const {
    if (battle.position.combat.parties[role].hits > 0) {
        for (const Piece unit : may_be_hit(battle, role, taken)) actions.push_back({Verb::lose, unit});
    }
    if (actions.empty()) actions.push_back({Verb::done});
}

void TakeHits::answer(Play& play, Action action) const {
    std::uint16_t& hits = play.position.combat.parties[role].hits;
    if (action.verb == Verb::done) {
        hits = 0;
        return;
    }
    --hits;
    lose_step(play, action.piece, rule::hits);
    if (role == Role::defender) surrender_if_stormed(play);
    // Only the first hit, and whether a later one is odd or even, matter.
    play.then(TakeHits{role, static_cast<std::uint8_t>(taken == 2 ? 1 : taken + 1)});
}

Refusal TakeHits::refuse(const Battle& battle, Action /*action*/) const {
    if (role == Role::attacker && taken == 0 && owes_first_hit(battle, battle.position.combat) != Piece::none) {
        return {rule::first_hit, "the unit that gave the guards bonus takes the first hit"};
    }
    if (role == Role::defender && is_storm(battle, battle.position.combat))
        return {rule::invested, "in a storm infantry takes every hit, and a long unit the first and every second one"};
    return {rule::hits,
            "each hit falls on a unit that fought: the first, and every second one after it, on a long unit"};
}

void EndCombat::run(Play& play) {
    play.position.combat = {};
    play.position.retreat = {};
}

}  // namespace vedette::area
