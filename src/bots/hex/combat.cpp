#include <algorithm>

#include "bots/hex/script.hpp"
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
struct RollEffect {
    float worth = 0;
    /// The chance that the target is still in its hex, and the blocks that it then has.
    float stays = 1;
    int blocks_left = 0;
};

/// What holding its hex is worth to a unit, beyond the ground itself.
float holding_worth(const Context& context, const Unit& unit) {
    float worth = weight::driven_back;
    if (context.bridge_to_seize(enemy_of(unit.side)).has(unit.hex)) worth += weight::seizure * context.bridge_stake;
    for (const Objective& objective : context.scenario.objectives) {
        if (objective.hexes.has(unit.hex)) worth += weight::objective * objective.banners / objective.hexes.size();
    }
    return worth;
}

[[gnu::flatten]] RollEffect effect_of(const Context& context, const Pool& pool, const Unit& target, Hex from) {
    const int dice = pool.dice();
    if (dice == 0) return {.blocks_left = target.blocks};
    int faces = 0;
    for (const Face face : battle_die) faces += pool.hits_on[face] ? 1 : 0;
    const Stake stake = context.stake(target);
    Harm harm = harm_of(stake, pool.rockets ? dice / 2 : dice, faces, pool.cancelled);
    if (pool.rockets) {
        const float second_die = static_cast<float>(faces) / battle_die.size();
        harm = {harm.worth * second_die, harm.blocks * second_die, harm.kill * second_die};
    }
    const float post = holding_worth(context, target);
    RollEffect effect{harm.worth + (harm.kill * post), 1 - harm.kill,
                      std::max(1, target.blocks - static_cast<int>(harm.blocks + (1 - harm.kill) / 2))};
    if (!pool.flags_count) return effect;

    const int ignored = pool.bounce ? 0 : flags_to_ignore(context, target, from).total();
    const float flagged = effect.stays * hits_of(dice, flag_faces, ignored + 1).at_least;
    if (rule_to_stand(context, target) || is_cornered(context, target)) {
        const int owed = hexes_owed(context, target, 1);
        effect.worth += flagged * ((std::min(owed, effect.blocks_left) * stake.block) +
                                   (owed >= effect.blocks_left ? stake.kill : 0));
    } else {
        effect.worth += flagged * post;
        effect.stays -= flagged;
    }
    return effect;
}

/// A melee, from the attacker's side, under each of the defender's reactions.
class MeleeOdds {
public:
    MeleeOdds(const Context& context, const Unit& attacker, Hex target, Role role, HexSet guns)
        : context_(context),
          attacker_(attacker),
          defender_(context.unit_in(target)),
          role_(role),
          shot_(aim(context, attacker, target, role)) {
        for (const Hex gun : guns) {
            gun_dice_ += count_dice(context.scenario.charts, aim(context, context.unit_in(gun), target, role));
        }
    }

    [[nodiscard]] float against(Verb reaction) const {
        switch (reaction) {
            case Verb::square: return against_square();
            case Verb::retire:
                return attack(shot_, defender_, true).worth + weight::retire + holding_worth(context_, defender_);
            case Verb::first_strike: return struck_first(shot_, defender_) + weight::first_strike;
            default: return against_stand();
        }
    }

    /// First Strike is left out, as a card that the defender seldom holds.
    [[nodiscard]] float against_best() const {
        const float stand = against_stand();
        const Arm arm = shot_.roller.type->arm;
        const Arm other = shot_.target.type->arm;
        if (arm == Arm::cavalry && !bar_to_square(context_, defender_, attacker_, context_.hands[defender_.side])) {
            return std::min(stand, against_square());
        }
        if (arm == Arm::infantry && other == Arm::cavalry && stand > 0 &&
            retreats_of(context_, defender_, retire_hexes, true).shortfall == 0) {
            return std::min(stand, against(Verb::retire));
        }
        return stand;
    }

private:
    [[nodiscard]] RollEffect attack(const Shot& shot, const Unit& defender, bool retiring = false) const {
        Pool pool = pool_of(context_.scenario.charts, shot, role_, retiring);
        pool.gun_dice = gun_dice_;
        return effect_of(context_, pool, defender, attacker_.hex);
    }

    [[nodiscard]] RollEffect reply(const Shot& shot, int blocks) const {
        Shot back{.roller = shot.target, .target = shot.roller};
        back.roller.blocks = blocks;
        return effect_of(context_, pool_of(context_.scenario.charts, back, Role::battle_back), attacker_,
                         defender_.hex);
    }

    [[nodiscard]] float struck_first(Shot shot, const Unit& defender) const {
        const RollEffect first = reply(shot, defender.blocks);
        shot.roller.blocks = first.blocks_left;
        return (first.stays * attack(shot, defender).worth) - first.worth;
    }

    [[nodiscard]] float against_stand() const {
        if (defender_.square && shot_.roller.type->arm == Arm::cavalry) return struck_first(shot_, defender_);
        const RollEffect effect = attack(shot_, defender_);
        return effect.worth - (weight::battle_back * effect.stays * reply(shot_, effect.blocks_left).worth);
    }

    [[nodiscard]] float against_square() const {
        Unit square = defender_;
        Shot shot = shot_;
        square.square = shot.target.square = true;
        float price = shot.target.type->battalion_mass ? weight::mass : weight::square;
        for (const Hex hex : (within[2][square.hex] & context_.units(attacker_.side))) {
            if (context_.type(context_.unit_in(hex)).arm != Arm::cavalry) price += weight::square_under_fire;
        }
        return struck_first(shot, square) + price;
    }

    const Context& context_;
    const Unit& attacker_;
    const Unit& defender_;
    Role role_;
    Shot shot_;
    int gun_dice_ = 0;
};

[[gnu::flatten]] float roll_worth(const Context& context, const Unit& unit, Hex target, Role role) {
    const Pool pool = pool_of(context.scenario.charts, aim(context, unit, target, role), role);
    if (context.has_unit(target)) return effect_of(context, pool, context.unit_in(target), unit.hex).worth;
    return hits_of(pool.dice(), sabre_faces, 1).at_least * context.leader_stake(context.position.leader_in[target]);
}

/// The batteries that add more to this melee than they would do by themselves.
HexSet useful_guns(const Context& context, const Unit& unit, Hex target, Role role, HexSet guns) {
    for (const Hex gun : guns_for(context, unit, target)) {
        const float without = melee_worth(context, unit, target, role, guns);
        const float with = melee_worth(context, unit, target, role, guns | HexSet::of(gun));
        if (with - without >= best_attack(context, context.unit_in(gun))) guns.add(gun);
    }
    return guns;
}

/// Horse has one die against a formed square, which rolls first, so it looks for a better target. But one hit will
/// finish a square on its last block, and in a battle that has stalled there may be nothing else to try.
bool is_wasted_on_square(const Context& context, const Unit& unit, const Unit& target) {
    return square_rolls_first(context, target, unit) && target.blocks > 1 && context.impatience < 2;
}

Role role_in(const Melee& melee) {
    return attack_of(melee).role;
}

}  // namespace

float melee_roll_worth(const Context& context, const Unit& unit, Hex target) {
    return roll_worth(context, unit, target, Role::battle_back);
}

[[gnu::flatten]] float melee_worth(const Context& context, const Unit& unit, Hex target, Role role, HexSet guns) {
    if (!context.has_unit(target)) return roll_worth(context, unit, target, role);
    if (guns.empty() && is_wasted_on_square(context, unit, context.unit_in(target))) return -weight::victory;
    return MeleeOdds(context, unit, target, role, guns).against_best();
}

float best_attack(const Context& context, const Unit& unit, Role role) {
    const UnitType& type = context.type(unit);
    const Side enemy = enemy_of(unit.side);
    const HexSet targets =
        within[type.arm == Arm::cavalry ? 1 : std::max(1, type.range)][unit.hex] & context.pieces(enemy);
    if (targets.empty() || (role == Role::melee && bar_to_battle(context, unit))) return 0;
    float best = 0;
    if (context.card_on(unit).combat != Combat::fire) {
        for (const Hex target : (targets & neighbours[unit.hex])) {
            best = std::max(best, melee_worth(context, unit, target, role));
        }
    }
    for (const Hex target : field_of_fire(context, unit))
        best = std::max(best, roll_worth(context, unit, target, Role::fire));
    return best;
}

Action choose_battle(const Context& context, const Actions& offered) {
    Choice best(context, {Verb::end_turn}, 0);
    for (const Action action : offered) {
        const Unit& unit = context.unit_in(action.from);
        if (action.verb == Verb::fire) {
            // Guns wait their turn, since a melee may have a better use for them.
            const float early = context.type(unit).arm == Arm::infantry ? weight::fire_first : 0;
            best.weigh(action, roll_worth(context, unit, action.to, Role::fire) + early);
        } else if (action.verb == Verb::melee) {
            const HexSet guns = useful_guns(context, unit, action.to, Role::melee, {});
            best.weigh(action, melee_worth(context, unit, action.to, Role::melee, guns));
        }
    }
    const Action demolish{Verb::demolish};
    const bool ending = best.choice.verb == Verb::end_turn;
    return ending && offered.contains(demolish) && should_demolish(context) ? demolish : best.choice;
}

Action choose_guns(const Context& context, const Actions& offered) {
    const Melee& melee = context.position.melee;
    const HexSet guns = useful_guns(context, context.unit(melee.attacker), melee.target, role_in(melee), melee.guns);
    const Hex next = (guns - melee.guns).first();
    return next == Hex::off ? offered.back() : Action{Verb::support, next};
}

Action choose_reaction(const Context& context, const Actions& offered) {
    if (offered.size() == 1) return offered[0];
    const Melee& melee = context.position.melee;
    const MeleeOdds odds(context, context.unit(melee.attacker), melee.target, role_in(melee), melee.guns);
    Choice best(context, offered[0]);
    for (const Action action : offered) best.weigh(action, -odds.against(action.verb));
    return best.choice;
}

Action choose_battle_back(const Context& context) {
    const Melee& melee = context.position.melee;
    const HexSet prizes = prizes_behind_attacker(context);
    float at_stake = prizes.meets(context.bridge_to_seize(context.enemy)) ? context.bridge_stake : 0;
    for (const Objective& objective : context.scenario.objectives) {
        if (prizes.meets(objective.hexes)) at_stake += weight::objective * objective.banners / objective.hexes.size();
    }
    const auto flag = static_cast<float>(flag_chance(pool_of(context, battle_back_in(melee))));
    Choice best(context, {Verb::decline}, 0);
    best.weigh({Verb::battle_back},
               melee_roll_worth(context, context.unit(melee.defender), melee.from) - (flag * at_stake));
    return best.choice;
}

}  // namespace vedette::hex::recruit
