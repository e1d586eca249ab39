#include "rules/hex/dice.hpp"

#include <algorithm>

#include "rules/hex/sight.hpp"

namespace vedette::hex {
namespace {

bool is_arm(const Fighter& fighter, Arm arm) {
    return fighter.type != nullptr && fighter.type->arm == arm;
}

bool has_trait(const Fighter& fighter, Trait trait) {
    return fighter.type != nullptr && fighter.type->is(trait);
}

int battery_dice(const Shot& shot) {
    const UnitType& type = *shot.roller.type;
    if (shot.roller.blocks == 1) return type.gun_dice_last_block[shot.range - 1];
    return (shot.moved ? type.gun_dice_moved : type.gun_dice)[shot.range - 1];
}

bool is_in_the_open(const Shot& shot) {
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

bool fires_rockets(const Shot& shot) {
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

bool is_in_range(const Shot& shot) {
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

Fighter fighter(const Battle& battle, const Unit& unit, Hex hex, Hex other) {
    return {unit.hex == Hex::off ? nullptr : &battle.type(unit), &battle.terrain(hex), unit.blocks, unit.square,
            behind_works(battle.position.works, hex, other)};
}

Shot gun_shot(const Battle& battle, Hex gun, Hex target) {
    return aim(battle, battle.unit_in(gun), target, Role::melee);
}

}  // namespace

Shot aim(const Battle& battle, const Unit& roller, Hex target, Role role) {
    const bool own_attack = role == Role::fire || role == Role::melee || role == Role::bonus_melee;
    return {.roller = fighter(battle, roller, roller.hex, target),
            .target = fighter(battle, battle.unit_in(target), target, roller.hex),
            .range = distance(roller.hex, target),
            .moved = own_attack && roller.turn.hexes_moved > 0,
            .card = own_attack ? &battle.card_on(roller) : nullptr,
            .bonus_melee = role == Role::bonus_melee,
            .waded = roller.turn.waded};
}

Tally base_dice(const Shot& shot) {
    return own_dice<Tally>(shot);
}

Tally battle_dice(const Charts& charts, const Shot& shot) {
    return all_dice<Tally>(charts, shot);
}

[[gnu::flatten]] int count_dice(const Charts& charts, const Shot& shot) {
    return all_dice<Sum<int>>(charts, shot).total();
}

int escape_dice(const Battle& battle, const Unit& unit) {
    if (unit.square) return 1;
    return std::max(0, base_dice({.roller = {.type = &battle.type(unit), .blocks = unit.blocks}}).total());
}

double Pool::hit_chance() const {
    const auto faces = std::ranges::count_if(battle_die, [&](Face face) { return hits_on[face]; });
    return static_cast<double>(faces) / battle_die.size();
}

Pool pool_of(const Charts& charts, const Shot& shot, Role role, bool retiring) {
    const UnitType* target = shot.target.type;
    Pool pool{.lead_dice = count_dice(charts, shot)};
    if (target != nullptr) pool.hits_on[face_of(target->arm)] = true;
    const bool lone_leader = target == nullptr;
    const bool sabres_hit = role != Role::fire && !retiring && shot.roller.type->sabres_hit;
    pool.hits_on[Face::sabre] = lone_leader || sabres_hit;
    const bool musketry = role == Role::fire && is_arm(shot.roller, Arm::infantry);
    pool.cancelled = musketry && has_trait(shot.target, Trait::cuirass) ? 1 : 0;
    pool.lance =
        has_trait(shot.roller, Trait::lance) && role != Role::battle_back && !has_trait(shot.target, Trait::cuirass);
    pool.flags_count = !lone_leader && !retiring;
    pool.rockets = fires_rockets(shot);
    pool.bounce = pool.rockets || (shot.roller.square && is_arm(shot.target, Arm::cavalry));
    return pool;
}

Pool pool_of(const Battle& battle, const Volley& volley) {
    const Charts& charts = battle.scenario.charts;
    const Shot shot = aim(battle, battle.unit(volley.roller), volley.target, volley.role);
    Pool pool = pool_of(charts, shot, volley.role, volley.retiring);
    for (const Hex gun : volley.guns) pool.gun_dice += count_dice(charts, gun_shot(battle, gun, volley.target));
    return pool;
}

std::vector<Contribution> working_of(const Battle& battle, const Volley& volley) {
    const Charts& charts = battle.scenario.charts;
    const Unit& roller = battle.unit(volley.roller);
    std::vector<Contribution> working{
        {volley.roller, roller.hex, battle_dice(charts, aim(battle, roller, volley.target, volley.role))}};
    for (const Hex gun : volley.guns) {
        working.push_back(
            {battle.position.unit_in[gun], gun, battle_dice(charts, gun_shot(battle, gun, volley.target))});
    }
    return working;
}

Distribution hit_odds(const Pool& pool) {
    const auto die = [](double chance) { return Distribution({1 - chance, chance}); };
    const double plain = pool.hit_chance();
    if (pool.rockets) {
        const Distribution faces = die(plain).times(pool.dice());
        std::vector<double> hits((pool.dice() / 2) + 1);
        for (int count = 0; count <= pool.dice(); ++count) hits[pool.hits_from(count)] += faces.chances()[count];
        return Distribution(hits);
    }
    const double lead = pool.lance ? plain + (plain / battle_die.size()) : plain;
    return die(lead).times(pool.lead_dice).plus(die(plain).times(pool.gun_dice)).less(pool.cancelled);
}

double flag_chance(const Pool& pool) {
    constexpr double flag = 1.0 / battle_die.size();
    return pool.flags_count ? Distribution({1 - flag, flag}).times(pool.dice()).chance_of_at_least(1) : 0;
}

}  // namespace vedette::hex
