#include "rules/hex/dice.hpp"

#include <algorithm>

namespace vedette::hex {
namespace {

Shot gun_shot(const Battle& battle, Hex gun, Hex target) {
    return aim(battle, battle.unit_in(gun), target, Role::melee);
}

}  // namespace

Tally base_dice(const Shot& shot) {
    return counting::own_dice<Tally>(shot);
}

Tally battle_dice(const Charts& charts, const Shot& shot) {
    return counting::all_dice<Tally>(charts, shot);
}

int escape_dice(const Battle& battle, const Unit& unit) {
    if (unit.square) return 1;
    return std::max(0, base_dice({.roller = {.type = &battle.type(unit), .blocks = unit.blocks}}).total());
}

double Pool::hit_chance() const {
    const auto faces = std::ranges::count_if(battle_die, [&](Face face) { return hits_on[face]; });
    return static_cast<double>(faces) / battle_die.size();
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
