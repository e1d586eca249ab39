#pragma once

#include <algorithm>

#include "rules/hex/sight.hpp"

/// One unit's attack, and the sum of its dice. It is all inline, since bots ask millions of times a second.
namespace vedette::hex {

/// One end of an attack. `type` is null for a lone leader.
struct Fighter {
    const UnitType* type = nullptr;
    const Terrain* terrain = nullptr;
    int blocks = 0;
    bool square = false;
    bool behind_works = false;
};

/// All that decides one unit's dice, with no need of a board. Range 1 is melee.
struct Shot {
    Fighter roller;
    Fighter target;
    int range = 1;
    bool moved = false;
    /// Null for none.
    const CardType* card = nullptr;
    bool bonus_melee = false;
    bool waded = false;
};

/// `Dice` is a Tally, or a Sum where nobody wants the working.
namespace counting {

inline bool is_arm(const Fighter& fighter, Arm arm) {
    return fighter.type != nullptr && fighter.type->arm == arm;
}

inline bool has_trait(const Fighter& fighter, Trait trait) {
    return fighter.type != nullptr && fighter.type->is(trait);
}

inline int battery_dice(const Shot& shot) {
    const UnitType& type = *shot.roller.type;
    if (shot.roller.blocks == 1) return type.gun_dice_last_block[shot.range - 1];
    return (shot.moved ? type.gun_dice_moved : type.gun_dice)[shot.range - 1];
}

inline bool is_in_the_open(const Shot& shot) {
    const auto hinders = [](const Fighter& end) { return end.terrain->buildings || end.terrain->breaks_charge; };
    return !shot.waded && !hinders(shot.roller) && !hinders(shot.target);
}

template <class Dice>
void add_card_dice(const Shot& shot, Dice& dice) {
    if (shot.card == nullptr) return;
    const CardType& card = *shot.card;
    const std::int8_t extra = card.on[shot.roller.type->number].dice;
    if (extra == 0 || (shot.bonus_melee && !card.dice_in_bonus_melee)) return;
    if (!card.dice_only_in_the_open || is_in_the_open(shot)) dice.add(extra, card.rule(), card.title().c_str());
}

inline bool fires_rockets(const Shot& shot) {
    return shot.range > 1 && shot.roller.type->is(Trait::rocket);
}

/// Works and the ground under them do not add up: the greater counts.
template <class Dice>
void take_cover(const Charts& charts, const Shot& shot, const Fighter& end, PerArm<int> Cover::* column, Dice& dice) {
    const Arm arm = shot.roller.type->arm;
    const bool irregulars_in_woods = end.terrain->woods && shot.roller.type->is(Trait::irregular);
    const int ground = irregulars_in_woods ? 0 : (end.terrain->cover.*column)[arm];
    const int works = end.behind_works ? (charts.works.*column)[arm] : 0;
    const bool own = column == &Cover::out_of;
    if (works > ground) {
        dice.add(-works, rule::works, own ? "out across field works" : "into field works");
    } else {
        dice.add(-ground, rule::terrain_dice, own ? "the terrain it stands in" : "the target's terrain");
    }
}

template <class Dice>
void take_slope(const HillChart& chart, const Shot& shot, Dice& dice) {
    const bool roller_high = shot.roller.terrain->hill;
    const bool target_high = shot.target.terrain->hill;
    const bool works_count_instead =
        (roller_high && shot.roller.behind_works) || (target_high && shot.target.behind_works);
    if (works_count_instead) return;
    const Arm arm = shot.roller.type->arm;
    if (roller_high && target_high) {
        dice.add(shot.range > 1 ? -chart.fire_between_hills[arm] : 0, rule::hills, "from hill to hill");
    } else if (target_high) {
        dice.add(-chart.uphill[arm], rule::hills, "uphill");
    } else if (roller_high) {
        dice.add(-chart.downhill[arm], rule::hills, "downhill");
    }
}

inline bool is_in_range(const Shot& shot) {
    return shot.range <= std::max(1, shot.roller.type->range);
}

template <class Dice>
Dice own_dice(const Shot& shot) {
    const UnitType& type = *shot.roller.type;
    const int blocks = shot.roller.blocks;
    Dice dice;
    if (!is_in_range(shot)) return dice;
    if (type.arm == Arm::artillery) {
        dice.add(battery_dice(shot), rule::gun_dice, "the battery at this range");
    } else {
        dice.add(blocks, rule::strength, "blocks");
    }
    if (shot.range == 1) {
        dice.add(type.melee_bonus.after(shot.moved), rule::unit_bonus, "its type, in melee");
        if (is_arm(shot.target, Arm::infantry)) {
            dice.add(type.melee_bonus_against_infantry, rule::unit_bonus, "its type, against infantry");
        }
    } else if (type.arm == Arm::infantry) {
        if (shot.moved) {
            dice.at_most((blocks + (type.moved_fire_rounds_down ? 0 : 1)) / 2, rule::moved_fire, "halved after moving");
        }
        dice.add(type.fire_bonus.after(shot.moved), rule::unit_bonus, "its type, firing");
    }
    return dice;
}

template <class Dice>
Dice all_dice(const Charts& charts, const Shot& shot) {
    Dice dice = own_dice<Dice>(shot);
    if (!is_in_range(shot)) return dice;
    const UnitType& type = *shot.roller.type;
    // A card can make up for its type's penalty, but not for want of range or strength.
    const bool adjusted = shot.range == 1 || type.arm == Arm::infantry;
    const int penalty =
        adjusted ? std::min(0, (shot.range == 1 ? type.melee_bonus : type.fire_bonus).after(shot.moved)) : 0;
    if (dice.total() == penalty || fires_rockets(shot)) {
        dice.at_least(0, rule::least_dice, "never fewer than none");
        return dice;
    }
    add_card_dice(shot, dice);
    if (shot.roller.square) dice.at_most(1, rule::square_dice, "a square rolls one die");
    if (shot.target.square && is_arm(shot.roller, Arm::cavalry)) {
        dice.at_most(1, rule::square_dice, "cavalry rolls one die at a square");
    }
    take_cover(charts, shot, shot.roller, &Cover::out_of, dice);
    take_cover(charts, shot, shot.target, shot.range == 1 ? &Cover::melee_into : &Cover::fire_into, dice);
    take_slope(charts.hills, shot, dice);
    dice.at_least(0, rule::least_dice, "never fewer than none");
    return dice;
}

inline Fighter fighter(const Battle& battle, const Unit& unit, Hex hex, Hex other) {
    return {unit.hex == Hex::off ? nullptr : &battle.type(unit), &battle.terrain(hex), unit.blocks, unit.square,
            behind_works(battle.position.works, hex, other)};
}

}  // namespace counting

/// `roller` may be a changed copy, to ask about a hex that it has not reached yet.
inline Shot aim(const Battle& battle, const Unit& roller, Hex target, Role role) {
    const bool own_attack = role == Role::fire || role == Role::melee || role == Role::bonus_melee;
    return {.roller = counting::fighter(battle, roller, roller.hex, target),
            .target = counting::fighter(battle, battle.unit_in(target), target, roller.hex),
            .range = distance(roller.hex, target),
            .moved = own_attack && roller.turn.hexes_moved > 0,
            .card = own_attack ? &battle.card_on(roller) : nullptr,
            .bonus_melee = role == Role::bonus_melee,
            .waded = roller.turn.waded};
}

}  // namespace vedette::hex
