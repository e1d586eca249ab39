#include "rules/hex/battle_back.hpp"

#include "rules/hex/battles.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

HexSet prizes_for(const Battle& battle, const Unit& unit) {
    HexSet prizes = battle.bridge_to_seize(unit.side);
    for (const Objective& objective : battle.scenario.objectives) {
        const auto in_doubt_for = [&](Side side) {
            return objective.scores(side) && !is_settled(battle, objective, side);
        };
        const bool matters = in_doubt_for(unit.side) || (!objective.needs && in_doubt_for(enemy_of(unit.side)));
        if (matters && !objective.hexes.has(unit.hex)) prizes |= objective.hexes;
    }
    return prizes;
}

/// Where up to so many flags could take the unit. Its owner need not ignore any.
HexSet retreat_ends(const Battle& battle, const Unit& unit, int most_flags) {
    HexSet ends;
    for (int flags = 1; flags <= most_flags; ++flags)
        ends |= retreats_of(battle, unit, hexes_owed(battle, unit, flags)).ends;
    return ends;
}

}  // namespace

Volley battle_back_in(const Melee& melee) {
    return {melee.defender, melee.from, Role::battle_back};
}

HexSet prizes_behind_attacker(const Battle& battle) {
    const Melee& melee = battle.position.melee;
    const Unit& attacker = battle.unit(melee.attacker);
    const HexSet prizes = prizes_for(battle, attacker);
    if (prizes.empty()) return {};
    const int dice = pool_of(battle, battle_back_in(melee)).dice();
    HexSet ends = retreat_ends(battle, attacker, dice);
    if (battle.has_leader(attacker.hex) && prizes.meets(battle.lone_leaders(attacker.side))) {
        // Should its own leader fall, it could stop on another.
        Position leaderless = battle.position;
        leaderless.place(leaderless.leader_in[attacker.hex], Hex::off);
        ends |= retreat_ends({battle.scenario, leaderless}, attacker, dice);
    }
    return prizes & ends;
}

void begin_battle_back(Play& play) {
    const Volley reply = battle_back_in(play.position.melee);
    if (pool_of(play, reply).dice() == 0) return;
    if (prizes_behind_attacker(play).empty()) {
        resolve(play, reply);
    } else {
        play.then(BattleBack{});
    }
}

void BattleBack::offer(const Battle& /*battle*/, Actions& actions) const {
    actions.push_back({Verb::battle_back});
    actions.push_back({Verb::decline});
}

void BattleBack::answer(Play& play, Action action) const {
    const Melee& melee = play.position.melee;
    if (action.verb == Verb::battle_back) {
        resolve(play, battle_back_in(melee));
    } else {
        play.tell(BattleBackDeclined{melee.defender, melee.target});
    }
}

Refusal BattleBack::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::battle_back, "the defender must first battle back, or decline to"};
}

}  // namespace vedette::hex
