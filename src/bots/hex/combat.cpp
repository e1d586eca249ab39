#include "bots/hex/combat.hpp"

#include <algorithm>

#include "bots/hex/bridge.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/battle_back.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/sight.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex::recruit {
namespace {

/// One roll's expected effect.
struct Blow {
    float worth = 0;
    /// The chance that the target is still in its hex, and the blocks that it then has.
    float stays = 1;
    int blocks_left = 0;
};

/// What holding its hex is worth to a unit, beyond the ground itself.
float post_worth(const Outlook& outlook, const Unit& unit) {
    float worth = weight::driven_back;
    if (outlook.bridge_to_seize(enemy_of(unit.side)).has(unit.hex)) worth += weight::seizure * outlook.bridge_stake;
    for (const Objective& objective : outlook.scenario.objectives) {
        if (objective.hexes.has(unit.hex)) worth += weight::objective * objective.banners / objective.hexes.size();
    }
    return worth;
}

Blow blow_of(const Outlook& outlook, const Pool& pool, const Unit& target, Hex from) {
    const int dice = pool.dice();
    if (dice == 0) return {.blocks_left = target.blocks};
    int faces = 0;
    for (const Face face : battle_die) faces += pool.hits_on[face] ? 1 : 0;
    const Stake stake = outlook.stake(target);
    const Harm harm = harm_of(stake, dice, faces, pool.cancelled);
    const float post = post_worth(outlook, target);
    Blow blow{harm.worth + (harm.kill * post), 1 - harm.kill,
              std::max(1, target.blocks - static_cast<int>(harm.blocks + (1 - harm.kill) / 2))};
    if (!pool.flags_count) return blow;

    const int ignored = pool.bounce ? 0 : flag_allowance(outlook, target, from).total();
    const float flagged = blow.stays * hits_of(dice, 1, ignored + 1).at_least;
    const HexSet rear = rear_of(HexSet::of(target.hex), outlook.edge(target.side));
    if (target.square || !rear.meets(outlook.room_for(target))) {
        const int owed = outlook.type(target).hexes_per_flag;
        blow.worth +=
            flagged * ((std::min(owed, blow.blocks_left) * stake.block) + (owed >= blow.blocks_left ? stake.kill : 0));
    } else {
        blow.worth += flagged * post;
        blow.stays -= flagged;
    }
    return blow;
}

/// A melee, from the attacker's side, under each of the defender's reactions.
class Clash {
public:
    Clash(const Outlook& outlook, const Unit& attacker, Hex target, Role role, HexSet guns)
        : outlook_(outlook),
          attacker_(attacker),
          defender_(outlook.unit_in(target)),
          role_(role),
          shot_(aim(outlook, attacker, target, role)) {
        for (const Hex gun : guns) {
            gun_dice_ += battle_dice(outlook.scenario.charts, aim(outlook, outlook.unit_in(gun), target, role)).total();
        }
    }

    [[nodiscard]] float against(Verb reaction) const {
        switch (reaction) {
            case Verb::square: return against_square();
            case Verb::retire:
                return attack(shot_, defender_, true).worth + weight::retire + post_worth(outlook_, defender_);
            case Verb::first_strike: return struck_first(shot_, defender_) + weight::first_strike;
            default: return against_stand();
        }
    }

    /// First Strike is left out, as a card that the defender seldom holds.
    [[nodiscard]] float against_best() const {
        const float stand = against_stand();
        const Arm arm = shot_.roller.type->arm;
        const Arm other = shot_.target.type->arm;
        if (arm == Arm::cavalry && other == Arm::infantry && !defender_.square && shot_.target.terrain->allows_square &&
            !shot_.target.behind_works && outlook_.hands[defender_.side] >= cards_to_form_square) {
            return std::min(stand, against_square());
        }
        if (arm == Arm::infantry && other == Arm::cavalry && stand > 0 &&
            retreats_of(outlook_, defender_, retire_hexes).shortfall == 0) {
            return std::min(stand, against(Verb::retire));
        }
        return stand;
    }

private:
    [[nodiscard]] Blow attack(const Shot& shot, const Unit& defender, bool retiring = false) const {
        Pool pool = pool_of(outlook_.scenario.charts, shot, role_, retiring);
        pool.gun_dice = gun_dice_;
        return blow_of(outlook_, pool, defender, attacker_.hex);
    }

    [[nodiscard]] Blow reply(const Shot& shot, int blocks) const {
        Shot back{.roller = shot.target, .target = shot.roller};
        back.roller.blocks = blocks;
        return blow_of(outlook_, pool_of(outlook_.scenario.charts, back, Role::battle_back), attacker_, defender_.hex);
    }

    [[nodiscard]] float struck_first(Shot shot, const Unit& defender) const {
        const Blow first = reply(shot, defender.blocks);
        shot.roller.blocks = first.blocks_left;
        return (first.stays * attack(shot, defender).worth) - first.worth;
    }

    [[nodiscard]] float against_stand() const {
        if (defender_.square && shot_.roller.type->arm == Arm::cavalry) return struck_first(shot_, defender_);
        const Blow blow = attack(shot_, defender_);
        return blow.worth - (weight::battle_back * blow.stays * reply(shot_, blow.blocks_left).worth);
    }

    [[nodiscard]] float against_square() const {
        Unit square = defender_;
        Shot shot = shot_;
        square.square = shot.target.square = true;
        float price = weight::square;
        for (const Hex hex : (within[2][square.hex] & outlook_.units(attacker_.side))) {
            if (outlook_.type(outlook_.unit_in(hex)).arm != Arm::cavalry) price += weight::square_under_fire;
        }
        return struck_first(shot, square) + price;
    }

    const Outlook& outlook_;
    const Unit& attacker_;
    const Unit& defender_;
    Role role_;
    Shot shot_;
    int gun_dice_ = 0;
};

float roll_worth(const Outlook& outlook, const Unit& unit, Hex target, Role role) {
    const Pool pool = pool_of(outlook.scenario.charts, aim(outlook, unit, target, role), role);
    if (outlook.has_unit(target)) return blow_of(outlook, pool, outlook.unit_in(target), unit.hex).worth;
    return hits_of(pool.dice(), 1, 1).at_least * outlook.leader_stake(outlook.position.leader_in[target]);
}

/// The batteries that add more to this melee than they would do by themselves.
HexSet useful_guns(const Outlook& outlook, const Unit& unit, Hex target, Role role, HexSet guns) {
    for (const Hex gun : guns_for(outlook, unit, target)) {
        const float without = melee_worth(outlook, unit, target, role, guns);
        const float with = melee_worth(outlook, unit, target, role, guns | HexSet::of(gun));
        if (with - without >= best_attack(outlook, outlook.unit_in(gun))) guns.add(gun);
    }
    return guns;
}

Role role_in(const Melee& melee) {
    return attack_of(melee).role;
}

}  // namespace

float blow_worth(const Outlook& outlook, const Unit& unit, Hex target) {
    return roll_worth(outlook, unit, target, Role::battle_back);
}

float melee_worth(const Outlook& outlook, const Unit& unit, Hex target, Role role, HexSet guns) {
    if (!outlook.has_unit(target)) return roll_worth(outlook, unit, target, role);
    return Clash(outlook, unit, target, role, guns).against_best();
}

float best_attack(const Outlook& outlook, const Unit& unit, Role role) {
    const UnitType& type = outlook.type(unit);
    const Side enemy = enemy_of(unit.side);
    const HexSet targets =
        within[type.arm == Arm::cavalry ? 1 : std::max(1, type.range)][unit.hex] & outlook.pieces(enemy);
    if (targets.empty() || (role == Role::melee && bar_to_battle(outlook, unit))) return 0;
    float best = 0;
    const Card card = outlook.card_on(unit);
    if (card != Card::fire_and_hold) {
        for (const Hex target : (targets & neighbours[unit.hex])) {
            best = std::max(best, melee_worth(outlook, unit, target, role));
        }
    }
    if (outlook.touches_enemy(unit)) return best;
    for (const Hex target : (targets & outlook.units(enemy))) {
        if (!bar_to_fire(outlook, unit, target)) best = std::max(best, roll_worth(outlook, unit, target, Role::fire));
    }
    return best;
}

Action choose_battle(const Outlook& outlook, const Actions& offered) {
    Choice best(outlook, {Verb::end_turn}, 0);
    for (const Action action : offered) {
        const Unit& unit = outlook.unit_in(action.from);
        if (action.verb == Verb::fire) {
            // Guns wait their turn, since a melee may have a better use for them.
            const float early = outlook.type(unit).arm == Arm::infantry ? weight::fire_first : 0;
            best.weigh(action, roll_worth(outlook, unit, action.to, Role::fire) + early);
        } else if (action.verb == Verb::melee) {
            const HexSet guns = useful_guns(outlook, unit, action.to, Role::melee, {});
            best.weigh(action, melee_worth(outlook, unit, action.to, Role::melee, guns));
        }
    }
    const Action demolish{Verb::demolish};
    const bool ending = best.choice.verb == Verb::end_turn;
    return ending && offered.contains(demolish) && should_demolish(outlook) ? demolish : best.choice;
}

Action choose_guns(const Outlook& outlook, const Actions& offered) {
    const Melee& melee = outlook.position.melee;
    const HexSet guns = useful_guns(outlook, outlook.unit(melee.attacker), melee.target, role_in(melee), melee.guns);
    const Hex next = (guns - melee.guns).first();
    return next == Hex::off ? offered.back() : Action{Verb::support, next};
}

Action choose_reaction(const Outlook& outlook, const Actions& offered) {
    if (offered.size() == 1) return offered[0];
    const Melee& melee = outlook.position.melee;
    const Clash clash(outlook, outlook.unit(melee.attacker), melee.target, role_in(melee), melee.guns);
    Choice best(outlook, offered[0]);
    for (const Action action : offered) best.weigh(action, -clash.against(action.verb));
    return best.choice;
}

Action choose_battle_back(const Outlook& outlook) {
    const Melee& melee = outlook.position.melee;
    const HexSet prizes = prizes_behind_attacker(outlook);
    float at_stake = prizes.meets(outlook.bridge_to_seize(outlook.enemy)) ? outlook.bridge_stake : 0;
    for (const Objective& objective : outlook.scenario.objectives) {
        if (prizes.meets(objective.hexes)) at_stake += weight::objective * objective.banners / objective.hexes.size();
    }
    const auto flag = static_cast<float>(flag_chance(pool_of(outlook, battle_back_in(melee))));
    Choice best(outlook, {Verb::decline}, 0);
    best.weigh({Verb::battle_back}, blow_worth(outlook, outlook.unit(melee.defender), melee.from) - (flag * at_stake));
    return best.choice;
}

}  // namespace vedette::hex::recruit
