#include "rules/hex/melee.hpp"

#include "rules/hex/battle_back.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/sight.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

int own_dice(const Battle& battle, const Unit& unit, Hex target, Role role) {
    return count_dice(battle.scenario.charts, aim(battle, unit, target, role));
}

Refusal bar_to_support(const Battle& battle, const Unit& gun, Hex target) {
    if (!battle.is(gun, Arm::artillery)) return {rule::combined_arms, "only artillery supports a melee"};
    if (battle.type(gun).is(Trait::rocket)) return {rule::rockets, "rockets never support a melee"};
    if (const Refusal bar = bar_to_battle(battle, gun)) return bar;
    if (distance(gun.hex, target) > 1) {
        if (const Refusal bar = bar_to_fire(battle, gun, target)) return bar;
        if (!in_sight(battle, gun.hex, target))
            return {rule::combined_arms, "supporting guns cannot fire over friends"};
        return allowed;
    }
    if (const CardType& card = battle.card_on(gun); card.combat == Combat::fire)
        return {card.rule(), "its order allows only fire"};
    if (own_dice(battle, gun, target, Role::melee) == 0) return {rule::least_dice, "it would have no dice to roll"};
    return allowed;
}

void strike_first(Play& play, Role role) {
    Melee& melee = play.position.melee;
    melee.no_battle_back = true;
    resolve(play, {melee.defender, melee.from, role});
}

}  // namespace

HexSet guns_for(const Battle& battle, const Unit& lead, Hex target) {
    HexSet guns;
    if (battle.is(lead, Arm::artillery) || !battle.has_unit(target)) return guns;
    for (const Hex hex : battle.units(lead.side)) {
        if (!bar_to_support(battle, battle.unit_in(hex), target)) guns.add(hex);
    }
    return guns;
}

Refusal bar_to_melee(const Battle& battle, const Unit& unit, Hex target, Role role) {
    if (!(neighbours[unit.hex] & battle.pieces(enemy_of(unit.side))).has(target)) {
        return {rule::melee, "melee is fought against an adjacent enemy"};
    }
    if (const CardType& card = battle.card_on(unit); card.combat == Combat::fire)
        return {card.rule(), "its order allows only fire"};
    if (own_dice(battle, unit, target, role) == 0 && guns_for(battle, unit, target).empty()) {
        return {rule::least_dice, "it would have no dice to roll"};
    }
    return allowed;
}

void offer_melees(const Battle& battle, const Unit& unit, Role role, Actions& actions) {
    for (const Hex target : neighbours[unit.hex] & battle.pieces(enemy_of(unit.side))) {
        if (!bar_to_melee(battle, unit, target, role)) actions.push_back({Verb::melee, unit.hex, target});
    }
}

Refusal bar_to_retiring(const Battle& battle, const Unit& defender, const Unit& attacker) {
    if (!battle.is(defender, Arm::cavalry) || !battle.is(attacker, Arm::infantry)) {
        return {rule::retire, "only cavalry attacked by infantry retires and reforms"};
    }
    if (retreats_of(battle, defender, retire_hexes, true).shortfall > 0) {
        return {rule::retire, "it has no clear path two hexes to the rear"};
    }
    return allowed;
}

bool square_rolls_first(const Battle& battle, const Unit& defender, const Unit& attacker) {
    return defender.square && battle.is(attacker, Arm::cavalry);
}

void begin_melee(Play& play, UnitId attacker, Hex target, Role role) {
    play.position.melee = {.attacker = attacker,
                           .defender = play.position.unit_in[target],
                           .from = play.unit(attacker).hex,
                           .target = target,
                           .bonus = role == Role::bonus_melee};
    play.then(PressAttack{}, AfterAttack{});
    if (play.has_unit(target)) play.then(AddGuns{}, React{});
}

Volley attack_of(const Melee& melee) {
    return {melee.attacker, melee.target, melee.bonus ? Role::bonus_melee : Role::melee, melee.retiring, melee.guns};
}

void AddGuns::offer(const Battle& battle, Actions& actions) const {
    const Melee& melee = battle.position.melee;
    const HexSet guns = guns_for(battle, battle.unit(melee.attacker), melee.target);
    for (const Hex gun : guns) actions.push_back({Verb::support, gun});
    if (guns.empty() || pool_of(battle, attack_of(melee)).dice() > 0) actions.push_back({Verb::done});
}

void AddGuns::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.position.melee.guns.add(action.from);
    play.position.units[play.position.unit_in[action.from]].turn.battled = true;
    play.then(*this);
}

Refusal AddGuns::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::done) return {rule::least_dice, "without guns the attack has no dice"};
    if (action.verb == Verb::support && battle.units(battle.active()).has(action.from)) {
        return bar_to_support(battle, battle.unit_in(action.from), battle.position.melee.target);
    }
    return {rule::combined_arms, "name a battery of yours to support the melee, or go on without"};
}

bool React::always_asked(const Battle& battle) const {
    const Position& position = battle.position;
    const Card card = battle.scenario.first_strike;
    const bool may_be_in_a_hand = position.discards.count(card) < battle.scenario.deck.count(card);
    return may_be_in_a_hand && !position.hands[side(battle)].held.empty() &&
           !is_surprised(battle, battle.unit(position.melee.defender), battle.unit(position.melee.attacker));
}

void React::offer(const Battle& battle, Actions& actions) const {
    const Unit& attacker = battle.unit(battle.position.melee.attacker);
    const Unit& defender = battle.unit(battle.position.melee.defender);
    actions.push_back({Verb::stand});
    const Cards& held = battle.position.hands[defender.side].held;
    if (!bar_to_square(battle, defender, attacker, held.size())) actions.push_back({Verb::square});
    if (!bar_to_retiring(battle, defender, attacker)) actions.push_back({Verb::retire});
    if (held.has(battle.scenario.first_strike) && !is_surprised(battle, defender, attacker))
        actions.push_back({Verb::first_strike});
}

void React::answer(Play& play, Action action) const {
    Position& position = play.position;
    Melee& melee = position.melee;
    const Unit& defender = play.unit(melee.defender);
    if (action.verb == Verb::first_strike) {
        const Card card = play.scenario.first_strike;
        position.hands[defender.side].held.remove(card);
        position.discards.add(card);
        ++position.turn.first_strikes;
        play.tell(CardPlayed{defender.side, card, card, false, rule::first_strike});
        strike_first(play, Role::first_strike);
        return;
    }
    melee.retiring = action.verb == Verb::retire;
    if (action.verb == Verb::square) form_square(play, melee.defender);
    if (square_rolls_first(play, defender, play.unit(melee.attacker))) strike_first(play, Role::square_first);
}

Refusal React::refuse(const Battle& battle, Action action) const {
    const Unit& attacker = battle.unit(battle.position.melee.attacker);
    const Unit& defender = battle.unit(battle.position.melee.defender);
    switch (action.verb) {
        case Verb::square:
            return bar_to_square(battle, defender, attacker, battle.position.hands[defender.side].held.size());
        case Verb::retire: return bar_to_retiring(battle, defender, attacker);
        case Verb::first_strike:
            if (is_surprised(battle, defender, attacker))
                return {rule::surprise, "no First Strike is played against this card"};
            return {rule::first_strike, "that card is not in your hand"};
        default: return {rule::melee, "the defender must first stand, or make one reaction"};
    }
}

void PressAttack::run(Play& play) {
    Melee& melee = play.position.melee;
    melee.repulsed = melee.repulsed || play.unit(melee.attacker).hex != melee.from;
    if (!melee.repulsed) resolve(play, attack_of(melee));
}

void AfterAttack::run(Play& play) {
    const Melee& melee = play.position.melee;
    const bool attacker_holds = !melee.repulsed && play.unit(melee.attacker).hex == melee.from;
    if (!attacker_holds) return;
    const bool hex_emptied = !play.all_pieces().has(melee.target);
    const bool defender_holds = play.unit(melee.defender).hex == melee.target;
    if (hex_emptied) {
        if (!bar_to_advance(play, play.unit(melee.attacker), melee.target)) play.then(TakeGround{});
    } else if (defender_holds && !melee.no_battle_back) {
        begin_battle_back(play);
    }
}

}  // namespace vedette::hex
