#include "rules/hex/battles.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/movement.hpp"

namespace vedette::hex {
namespace {

bool halts_an_advance(const Battle& battle, const Unit& unit, Hex to) {
    const HexSet stops = battle.map().stops_arm[battle.type(unit).arm] - battle.map().allows_advance;
    return stops.has(to) || battle.has_leader(to) || works_between(battle.position.works, unit.hex, to);
}

/// True if the attacker got there, and may still fight a bonus melee.
bool advance_to(Play& play, Hex to, RuleId rule) {
    const UnitId id = play.position.melee.attacker;
    Unit& unit = play.position.units[id];
    const Hex from = unit.hex;
    unit.turn.halted = halts_an_advance(play, unit, to);
    unit.turn.waded = unit.turn.waded || play.map().breaks_charge.has(from);
    relocate(play, {id, play.position.leader_in[from], path_of(from, to), Going::advance,
                    play.type(unit).must_advance ? rule::must_advance : rule});
    return !play.over() && unit.hex == to && !entangled(play, unit);
}

}  // namespace

Refusal bar_to_advance(const Battle& battle, const Unit& unit, Hex to) {
    if (battle.is(unit, Arm::artillery)) return {rule::take_ground, "artillery never advances"};
    if (battle.type(unit).immobile) return {rule::immobile, "it never moves"};
    if (unit.square) return {rule::square_stands, "a square cannot advance"};
    if (unit.turn.halted) return {rule::take_ground, "a unit that was halted this turn cannot advance"};
    const bool is_open = (neighbours[unit.hex] & battle.room_for(unit)).has(to);
    const bool two_leaders = battle.has_leader(to) && battle.has_leader(unit.hex);
    return is_open && !two_leaders ? allowed : Refusal{rule::take_ground, "it cannot enter that hex"};
}

void TakeGround::offer(const Battle& battle, Actions& actions) const {
    actions.push_back(Action::onto(Verb::advance, battle.position.melee.target));
    if (!battle.type(battle.unit(battle.position.melee.attacker)).must_advance) actions.push_back({Verb::done});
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
    if (battle.type(unit).must_advance && !actions.empty()) return;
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
    const bool may_go_on =
        may_go_further && !bar_to_advance(battle, unit, (neighbours[unit.hex] & battle.room_for(unit)).first());
    if (battle.type(unit).must_advance && may_go_on) return {rule::must_advance, "it must first ride one hex further"};
    if (action.verb == Verb::melee && action.from == unit.hex) {
        return bar_to_melee(battle, unit, action.to, Role::bonus_melee);
    }
    return {rule::breakthrough,
            "cavalry that breaks through may go one hex further and fight one bonus melee, or halt"};
}

}  // namespace vedette::hex
