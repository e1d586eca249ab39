#include "rules/hex/battles.hpp"

#include <algorithm>

#include "rules/hex/demolition.hpp"
#include "rules/hex/leaders.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/sight.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

RuleId rule_for(const Battle& battle, const Volley& volley) {
    constexpr Table<Role, RuleId, 6> by_role{
        {rule::fire, rule::melee, rule::breakthrough, rule::battle_back, rule::first_strike, rule::square_dice}};
    if (!battle.has_unit(volley.target)) return rule::lone_leader;
    if (volley.retiring) return rule::retire;
    if (volley.role == Role::fire && battle.type(battle.unit(volley.roller)).is(Trait::rocket)) return rule::rockets;
    return volley.guns.empty() ? by_role[volley.role] : rule::combined_arms;
}

Refusal bar_to_any_fire(const Battle& battle, const Unit& unit) {
    const CardType& card = battle.card_on(unit);
    if (battle.is(unit, Arm::cavalry)) return {rule::fire, "cavalry does not fire"};
    if (card.combat == Combat::melee) return {card.rule(), "its order allows only melee"};
    if (battle.touches_enemy(unit)) return {rule::fire, "a unit next to an enemy unit may melee, but not fire"};
    return allowed;
}

bool has_dice_to_fire(const Battle& battle, const Unit& unit, Hex target) {
    return count_dice(battle.scenario.charts, aim(battle, unit, target, Role::fire)) != 0;
}

void offer_fire(const Battle& battle, const Unit& unit, Actions& actions) {
    for (const Hex target : field_of_fire(battle, unit)) {
        if (has_dice_to_fire(battle, unit, target)) actions.push_back({Verb::fire, unit.hex, target});
    }
}

}  // namespace

bool entangled(const Battle& battle, const Unit& unit) {
    const UnitType& type = battle.type(unit);
    switch (battle.terrain(unit.hex).battle_on_entry) {
        case OnEntry::anyone: return false;
        case OnEntry::light_infantry: return type.arm != Arm::infantry || !type.is(Trait::light);
        default: return true;
    }
}

Refusal bar_to_battle(const Battle& battle, const Unit& unit) {
    if (unit.turn.order == Order::none) return {rule::orders, "it has no order"};
    if (unit.turn.battled) return {rule::battles, "it has battled already this turn"};
    if (const CardType& card = battle.card_on(unit); card.combat == Combat::none)
        return {card.rule(), "its order allows no battle"};
    if (unit.turn.hexes_moved == 0) return allowed;
    if (unit.turn.hexes_moved > battle_allowance(battle, unit)) {
        return {rule::move_and_battle, "it moved too far to battle"};
    }
    if (entangled(battle, unit))
        return {rule::terrain_movement, "it may not battle in the turn it enters that terrain"};
    return allowed;
}

HexSet field_of_fire(const Battle& battle, const Unit& unit) {
    const UnitType& type = battle.type(unit);
    const HexSet in_range = within[type.range][unit.hex] & battle.units(enemy_of(unit.side));
    if (in_range.empty() || bar_to_any_fire(battle, unit)) return {};
    return type.is(Trait::rocket) ? in_range : in_sight_among(battle, unit.hex, in_range, fired_over(battle, unit));
}

Refusal bar_to_fire(const Battle& battle, const Unit& unit, Hex target) {
    if (!battle.units(enemy_of(unit.side)).has(target)) return {rule::fire, "only an enemy unit can be fired at"};
    if (const Refusal bar = bar_to_any_fire(battle, unit)) return bar;
    if (distance(unit.hex, target) > battle.type(unit).range) return {rule::fire, "the target is out of range"};
    if (!field_of_fire(battle, unit).has(target)) return {rule::sight, "the target is out of sight"};
    return has_dice_to_fire(battle, unit, target) ? allowed
                                                  : Refusal{rule::least_dice, "it would have no dice to roll"};
}

void lose_blocks(Play& play, UnitId id, int blocks, RuleId rule, bool check_leader) {
    Unit& unit = play.position.units[id];
    const LeaderId leader = play.position.leader_in[unit.hex];
    const int lost = std::min<int>(blocks, unit.blocks);
    unit.blocks -= lost;
    play.tell(BlocksChanged{id, unit.hex, -lost, unit.blocks, rule});
    if (unit.blocks == 0) {
        destroy_unit(play, id, rule::banners);
    } else if (play.scenario.victory.authored) {
        // An author's goal may count blocks.
        review_ground(play);
    }
    if (leader == LeaderId::none || play.over()) return;
    if (check_leader && !survives_check(play, leader, leader_check_dice(unit.blocks == 0))) return;
    if (unit.blocks == 0) drive_off(play, leader);
}

void resolve(Play& play, const Volley& volley) {
    const Unit& roller = play.unit(volley.roller);
    const UnitId target = play.position.unit_in[volley.target];
    const LeaderId leader = play.position.leader_in[volley.target];
    const RuleId rule = rule_for(play, volley);
    const Pool pool = pool_of(play, volley);

    Thrown thrown = play.roll(pool.lead_dice, roller.side, rule);
    const int again = pool.lance ? thrown.count[Face::flag] : 0;
    play.roll(pool.gun_dice, roller.side, rule, thrown);
    play.roll(again, roller.side, rule::lance, thrown);
    int hits = 0;
    for (const Face face : all_faces) hits += pool.hits_on[face] ? thrown.count[face] : 0;
    const int cancelled = std::min(hits, pool.cancelled);
    hits = pool.hits_from(hits);
    const int flags = pool.flags_count ? thrown.count[Face::flag] : 0;
    if (play.telling()) {
        play.tell(Attacked{volley.role, working_of(play, volley), volley.target, target, leader,
                           std::move(thrown.faces), pool.hits_on, again, cancelled, hits, flags, rule, pool.rockets});
    }
    if (pool.rockets && thrown.count[Face::sabre] >= 2) lose_blocks(play, volley.roller, 1, rule::rockets, true);
    if (play.over()) return;

    if (target == UnitId::none) {
        if (hits > 0) {
            kill_leader(play, leader, rule);
        } else {
            drive_off(play, leader);
        }
        return;
    }
    if (hits > 0) lose_blocks(play, target, hits, rule, true);
    if (play.over() || play.unit(target).blocks == 0) return;
    if (volley.retiring) {
        play.then(RetreatUnit{target, retire_hexes, hits > 0, true});
        return;
    }
    if (flags == 0) return;
    const Unit& shaken = play.unit(target);
    const int freely = pool.bounce ? 0 : std::min(flags, flags_to_ignore(play, shaken, roller.hex).total());
    const int by_will = pool.rockets ? 0 : std::min(flags - freely, iron_will_for(play, shaken));
    play.then(IgnoreFlags{target, static_cast<std::uint8_t>(flags), static_cast<std::uint8_t>(freely + by_will),
                          roller.hex, hits > 0, static_cast<std::uint8_t>(by_will)});
}

void FightBattles::offer(const Battle& battle, Actions& actions) const {
    for (const Hex hex : battle.units(battle.active())) {
        const Unit& unit = battle.unit_in(hex);
        if (unit.turn.order == Order::none || bar_to_battle(battle, unit)) continue;
        offer_melees(battle, unit, Role::melee, actions);
        offer_fire(battle, unit, actions);
    }
    actions.push_back({Verb::end_turn});
    if (!bar_to_demolition(battle, battle.active())) actions.push_back({Verb::demolish});
}

void FightBattles::answer(Play& play, Action action) const {
    play.position.melee = {};
    if (action.verb == Verb::end_turn) return;
    if (action.verb == Verb::demolish) {
        destroy_bridge(play, play.active(), rule::demolition);
        return;
    }
    const UnitId id = play.position.unit_in[action.from];
    play.position.units[id].turn.battled = true;
    play.come_back_to(*this);
    if (action.verb == Verb::melee) {
        begin_melee(play, id, action.to, Role::melee);
    } else {
        resolve(play, {id, action.to, Role::fire});
    }
}

Refusal FightBattles::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::demolish) return bar_to_demolition(battle, battle.active());
    if (action.verb != Verb::fire && action.verb != Verb::melee) {
        return {rule::turn, "orders and moves are over: you may battle, or end the turn"};
    }
    if (!battle.units(battle.active()).has(action.from)) return {rule::battles, "you have no unit there"};
    const Unit& unit = battle.unit_in(action.from);
    if (const Refusal bar = bar_to_battle(battle, unit)) return bar;
    return action.verb == Verb::fire ? bar_to_fire(battle, unit, action.to)
                                     : bar_to_melee(battle, unit, action.to, Role::melee);
}

}  // namespace vedette::hex
