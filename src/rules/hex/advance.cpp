#include "rules/hex/battles.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/movement.hpp"

namespace vedette::hex {
namespace {

bool halts_an_advance(const Battle& battle, Hex from, Hex to) {
    return battle.map().stops.has(to) || battle.has_leader(to) || works_between(battle.position.works, from, to);
}

/// True if the attacker got there, and may still fight a bonus melee.
bool advance_to(Play& play, Hex to, RuleId rule) {
    const UnitId id = play.position.melee.attacker;
    Unit& unit = play.position.units[id];
    const Hex from = unit.hex;
    unit.turn.halted = halts_an_advance(play, from, to);
    relocate(play, {id, play.position.leader_in[from], path_of(from, to), Going::advance, rule});
    return !play.over() && unit.hex == to && !entangled(play, unit);
}

}  // namespace

Refusal bar_to_advance(const Battle& battle, const Unit& unit, Hex to) {
    if (battle.is(unit, Arm::artillery)) return {rule::take_ground, "artillery never advances"};
    if (unit.square) return {rule::square_stands, "a square cannot advance"};
    if (unit.turn.halted) return {rule::take_ground, "a unit that was halted this turn cannot advance"};
    const bool is_open = (neighbours[unit.hex] & battle.room_for(unit)).has(to);
    const bool two_leaders = battle.has_leader(to) && battle.has_leader(unit.hex);
    return is_open && !two_leaders ? allowed : Refusal{rule::take_ground, "it cannot enter that hex"};
}

void TakeGround::offer(const Battle& battle, Actions& actions) const {
    actions.push_back(Action::onto(Verb::advance, battle.position.melee.target));
    actions.push_back({Verb::done});
}

void TakeGround::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    const Melee& melee = play.position.melee;
    const bool breaks_through = play.is(play.unit(melee.attacker), Arm::cavalry) && !melee.bonus;
    const bool may_fight_on = advance_to(play, action.to, breaks_through ? rule::breakthrough : rule::take_ground);
    if (breaks_through && may_fight_on) play.then(Breakthrough{});
}

Refusal TakeGround::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::take_ground, "the attacker may now advance into the emptied hex, or hold its ground"};
}

void Breakthrough::offer(const Battle& battle, Actions& actions) const {
    const Unit& unit = battle.unit(battle.position.melee.attacker);
    for (const Hex to : may_go_further ? neighbours[unit.hex] : HexSet()) {
        if (!bar_to_advance(battle, unit, to)) actions.push_back(Action::onto(Verb::advance, to));
    }
    offer_melees(battle, unit, Role::bonus_melee, actions);
    actions.push_back({Verb::done});
}

void Breakthrough::answer(Play& play, Action action) const {
    if (action.verb == Verb::melee) begin_melee(play, play.position.melee.attacker, action.to, Role::bonus_melee);
    if (action.verb == Verb::advance && advance_to(play, action.to, rule::breakthrough)) play.then(Breakthrough{false});
}

Refusal Breakthrough::refuse(const Battle& battle, Action action) const {
    const Unit& unit = battle.unit(battle.position.melee.attacker);
    if (action.verb == Verb::advance && may_go_further) return bar_to_advance(battle, unit, action.to);
    if (action.verb == Verb::melee && action.from == unit.hex) {
        return bar_to_melee(battle, unit, action.to, Role::bonus_melee);
    }
    return {rule::breakthrough,
            "cavalry that breaks through may go one hex further and fight one bonus melee, or halt"};
}

}  // namespace vedette::hex
