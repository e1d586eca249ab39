#include "rules/hex/forecast.hpp"

#include <algorithm>

#include "rules/hex/leaders.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

constexpr double one_face = 1.0 / battle_die.size();

template <class Loss>
bool ends_game(const Battle& battle, Loss loss) {
    Position position = battle.position;
    Chance unused(Key{});
    Play play(battle.scenario, position, unused, nullptr);
    loss(play);
    return play.over();
}

bool destruction_ends_game(const Battle& battle, UnitId id) {
    return ends_game(battle, [&](Play& play) {
        // Its pledged card may be a secret.
        play.position.units[id].square = false;
        destroy_unit(play, id, rule::banners);
    });
}

/// The chance of each number of hits, and for each the chance of each number of flags.
using HitsAndFlags = std::vector<std::vector<double>>;

HitsAndFlags hits_and_flags(const Pool& pool) {
    const int most = pool.dice();
    HitsAndFlags all(most + 1, std::vector<double>((2 * most) + 1));
    all[0][0] = 1;
    const double hit = pool.hit_chance();
    const double miss = 1 - hit - one_face;
    const auto before = [&](int hits, int flags) { return hits < 0 || flags < 0 ? 0 : all[hits][flags]; };
    const auto one_more = [&](int hits, int flags) {
        return (miss * before(hits, flags)) + (hit * before(hits - 1, flags)) + (one_face * before(hits, flags - 1));
    };
    for (int die = 1; die <= most; ++die) {
        const bool lance = pool.lance && die <= pool.lead_dice;
        for (int hits = die; hits >= 0; --hits) {
            for (int flags = 2 * die; flags >= 0; --flags) {
                const double thrown_again = one_more(hits, flags - 1) - before(hits, flags - 1);
                all[hits][flags] = std::max(0.0, one_more(hits, flags) + (lance ? one_face * thrown_again : 0));
            }
        }
    }
    return all;
}

/// The chance that a leader who is left alone in the safest of those hexes dies in getting away.
double flight_risk(const Battle& battle, Side side, HexSet hexes) {
    double least = 1;
    for (const Hex hex : hexes) {
        for (const Escape& escape : escapes_of(battle, {side, hex})) {
            double lives = 1;
            for (int die = 0; die < escape.dice; ++die) lives *= 1 - one_face;
            least = std::min(least, 1 - lives);
        }
    }
    return least;
}

/// Follows each result of a roll at a unit, in the order of `resolve`.
class Aftermath {
public:
    Aftermath(const Battle& battle, const Volley& volley, const Pool& pool, Forecast& forecast)
        : battle_(battle),
          volley_(volley),
          pool_(pool),
          target_(battle.unit_in(volley.target)),
          led_(battle.has_leader(volley.target)),
          last_unit_(led_ && destruction_ends_game(battle, battle.position.unit_in[volley.target])),
          last_leader_(led_ && death_ends_game(battle, battle.position.leader_in[volley.target])),
          leaderless_(battle.position),
          forecast_(forecast) {
        if (led_) leaderless_.place(leaderless_.leader_in[volley.target], Hex::off);
    }

    void add(double chance, int hits, int flags) {
        forecast_.blocks_lost += chance * std::min<int>(hits, target_.blocks);
        const int left = target_.blocks - hits;
        if (left <= 0) return destroy(chance, led_, false, HexSet::of(target_.hex));
        const double killed = led_ && hits > 0 ? chance * one_face * one_face : 0;
        forecast_.leader_killed += killed;
        if (killed > 0 && !last_leader_) take_flags({battle_.scenario, leaderless_}, killed, left, flags);
        take_flags(battle_, chance - killed, left, flags);
    }

private:
    void destroy(double chance, bool led, bool checked, HexSet where) {
        forecast_.destroyed += chance;
        if (!led || last_unit_) return;
        const double check = checked ? 0 : one_face;
        forecast_.leader_killed += chance * (check + ((1 - check) * flight_risk(battle_, target_.side, where)));
    }

    void take_flags(const Battle& now, double chance, int left, int flags) {
        if (volley_.retiring) return;
        const bool led = now.has_leader(target_.hex);
        const int ignored = pool_.bounce ? 0 : flag_allowance(now, target_, now.unit(volley_.roller).hex).total();
        if (flags <= ignored) return hold(chance, left, led != led_);
        const Retreats retreats = retreats_of(now, target_, hexes_owed(now, target_, flags - ignored));
        const bool checked = left < target_.blocks;
        forecast_.blocks_lost += chance * std::min(left, retreats.shortfall);
        if (retreats.shortfall >= left) return destroy(chance, led, checked, retreats.ends);
        const double killed = led && !checked && retreats.shortfall > 0 ? chance * one_face * one_face : 0;
        forecast_.leader_killed += killed;
        if (!retreats.ends.has(target_.hex)) return;
        if (killed > 0 && !last_leader_) hold(killed, left - retreats.shortfall, true);
        hold(chance - killed, left - retreats.shortfall, led != led_);
    }

    void hold(double chance, int blocks, bool leader_lost) {
        for (Holding& way : forecast_.holds) {
            if (way.blocks != blocks || way.leader_lost != leader_lost) continue;
            way.chance += chance;
            return;
        }
        forecast_.holds.push_back({blocks, leader_lost, chance});
    }

    const Battle& battle_;
    const Volley& volley_;
    const Pool& pool_;
    const Unit& target_;
    bool led_;
    /// The loss of the unit, or of its leader, would end the game before anything else could follow.
    bool last_unit_;
    bool last_leader_;
    Position leaderless_;
    Forecast& forecast_;
};

void add_share(std::vector<double>& sum, const std::vector<double>& part, double share) {
    if (sum.size() < part.size()) sum.resize(part.size());
    for (std::size_t i = 0; i < part.size(); ++i) sum[i] += share * part[i];
}

/// The roll of a unit that has first had to stand one.
Forecast forecast_after(const Battle& battle, const Forecast& first, const Volley& volley) {
    Forecast all{.dice = {1}, .hits = {1}};
    for (const auto& [blocks, leader_lost, chance] : first.holds) {
        Position position = battle.position;
        position.units[volley.roller].blocks = blocks;
        if (leader_lost) position.place(position.leader_in[position.units[volley.roller].hex], Hex::off);
        const Forecast one = forecast_of({battle.scenario, position}, volley);
        all.dice[0] = std::max(0.0, all.dice[0] - chance);
        all.hits[0] = std::max(0.0, all.hits[0] - chance);
        add_share(all.dice, one.dice, chance);
        add_share(all.hits, one.hits, chance);
        all.flag += chance * one.flag;
        all.blocks_lost += chance * one.blocks_lost;
        all.destroyed += chance * one.destroyed;
        all.leader_killed += chance * one.leader_killed;
    }
    return all;
}

}  // namespace

Forecast forecast_of(const Battle& battle, const Volley& volley) {
    const Pool pool = pool_of(battle, volley);
    Forecast forecast{
        .dice = std::vector<double>(pool.dice() + 1), .hits = hit_odds(pool).chances(), .flag = flag_chance(pool)};
    forecast.dice.back() = 1;
    if (!battle.has_unit(volley.target)) {
        const double risk = flight_risk(battle, battle.leader_in(volley.target).side, HexSet::of(volley.target));
        forecast.blocks_lost = forecast.destroyed = forecast.leader_killed = 1 - (forecast.hits[0] * (1 - risk));
        return forecast;
    }
    Aftermath aftermath(battle, volley, pool, forecast);
    const HitsAndFlags results = hits_and_flags(pool);
    for (int hits = 0; hits < std::ssize(results); ++hits) {
        for (int flags = 0; flags < std::ssize(results[hits]); ++flags) {
            const double chance = results[hits][flags];
            if (chance > 0) aftermath.add(chance, pool.hits_from(hits), flags);
        }
    }
    return forecast;
}

Exchange exchange_of(const Battle& battle, const Volley& attack, bool first_strike) {
    const bool melee = attack.role == Role::melee || attack.role == Role::bonus_melee;
    const bool defender_may_roll = melee && !attack.retiring && battle.has_unit(attack.target);
    if (!defender_may_roll) return {forecast_of(battle, attack)};
    const Unit& attacker = battle.unit(attack.roller);
    Volley reply{battle.position.unit_in[attack.target], attacker.hex, Role::battle_back};
    if (first_strike || square_rolls_first(battle, battle.unit(reply.roller), attacker)) {
        reply.role = first_strike ? Role::first_strike : Role::square_first;
        const Forecast first = forecast_of(battle, reply);
        return {forecast_after(battle, first, attack), reply, first};
    }
    const Forecast first = forecast_of(battle, attack);
    return {first, reply, forecast_after(battle, first, reply)};
}

bool death_ends_game(const Battle& battle, LeaderId id) {
    return ends_game(battle, [&](Play& play) { kill_leader(play, id, rule::leader_check); });
}

}  // namespace vedette::hex
