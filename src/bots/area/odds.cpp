#include "bots/area/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/area/assignments.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/dice.hpp"

namespace vedette::area::recruit {
namespace {

constexpr int most_hits = 7;
/// The chances of 0, 1, 2… hits; the last is for that many or more. The rules' hit_odds() allocates, and this does not.
using Hits = std::array<float, most_hits + 1>;

Hits work_out_hits(int dice, int hits_on, int absorbed) {
    const float chance = std::clamp((7 - hits_on) / 6.0F, 0.0F, 0.99F);
    float exactly = 1;
    for (int i = 0; i < dice; ++i) exactly *= 1 - chance;
    Hits hits{};
    for (int count = 0; count <= dice; ++count) {
        hits[std::clamp(count - absorbed, 0, most_hits)] += exactly;
        exactly *= chance / (1 - chance) * (dice - count) / (count + 1);
    }
    return hits;
}

/// Looked up, for the rolls that commonly occur.
Hits hits_of(int dice, int hits_on, int absorbed) {
    constexpr int most_dice = 40;
    constexpr int easiest = 4;
    using ByDice = std::array<Hits, most_dice + 1>;
    static const auto table = [] {
        std::array<std::array<ByDice, 2>, 7 - easiest> all{};
        for (int on = easiest; on <= 6; ++on) {
            for (int count = 0; count <= most_dice; ++count) {
                for (const int spared : {0, 1}) all[on - easiest][spared][count] = work_out_hits(count, on, spared);
            }
        }
        return all;
    }();
    const bool common = dice >= 0 && dice <= most_dice && hits_on >= easiest && absorbed <= 1;
    return common ? table[hits_on - easiest][absorbed][dice] : work_out_hits(dice, hits_on, absorbed);
}

Hits hits_by(const Battle& battle, const Combat& combat, Role role, const BarePool& pool) {
    return hits_of(pool.dice(), pool.hits_on(), absorbed_by(battle, combat, other(role)));
}

Body body_in(const Outlook& outlook, const Combat& combat, Role role) {
    const bool whole_stack =
        role == Role::defender && combat.kind != Fight::pursuit && outlook.occupied(outlook.enemy).has(combat.target);
    return whole_stack ? outlook.enemy_in(combat.target) : outlook.body_of(combat.parties[role].units);
}

/// One side of a combat, and what it stands to lose.
struct Stake {
    Stake(Outlook& outlook, const Combat& combat, Role role)
        : party(combat.parties[role]), body(body_in(outlook, combat, role)), per_hit(body.per_hit()) {
        const Side side = outlook.side_of(party.units.first());
        const Area area = role == Role::attacker ? combat.lead : combat.target;
        care = side == outlook.side ? outlook.prudence() : 1;
        ground = outlook.ground_worth(area, side);
        entrenched = outlook.terrain(area).stronghold;
        giving_way = outlook.weight.gives_way * std::max(0.0F, ground - (outlook.weight.spared * per_hit));

        const float slips = role == Role::attacker ? outlook.weight.slips_attacking : outlook.weight.slips_defending;
        if (slips > 0 && combat.kind != Fight::charge && !entrenched && !ways_out(outlook, area, side).empty())
            slipped = slips * care * per_hit;
        if (party.leader != Piece::none) leader = outlook.weight.leader_falls * outlook.leader_worth(party.leader);
        if (entrenched && role == Role::defender)
            siege = (outlook.weight.siege + (outlook.weight.late_siege * outlook.lateness()) +
                     (outlook.closing_in() ? outlook.weight.storm : 0)) *
                    outlook.prize_at(area) / std::max(1, body.steps);
    }

    [[nodiscard]] float cost(int hits) const {
        if (hits == 0) return 0;
        if (hits >= body.steps) return (care * body.worth) + leader + ground;
        return (hits * ((care * per_hit) + siege)) + leader - slipped;
    }
    /// What it adds to the cost of those hits that they were more than it gave.
    [[nodiscard]] float worsted(int hits) const { return entrenched || hits >= body.steps ? 0 : giving_way; }

    const Party& party;
    Body body;
    float per_hit;
    float giving_way = 0;
    float slipped = 0;
    float care = 1;
    float ground = 0;
    float leader = 0;
    float siege = 0;

    bool entrenched = false;
};

float overreach(Outlook& outlook, Area target, Side charger) {
    float sp = 0;
    for (const Area area : outlook.ground(target).neighbours & outlook.occupied(enemy_of(charger))) {
        sp += outlook.position.load[area].sp;
    }
    return outlook.weight.overreach * sp;
}

float mean_of(const Hits& hits) {
    float mean = 0;
    for (int count = 1; count <= most_hits; ++count) mean += count * hits[count];
    return mean;
}

bool throws_away_the_horse(const Outlook& outlook, const Combat& combat, const Hits& given, const Hits& taken) {
    constexpr float hopeless_odds = 2;
    const Pieces& party = combat.parties[Role::attacker].units;
    return combat.kind == Fight::assault && outlook.position.turn.number < outlook.scenario.turns &&
           outlook.side_of(party.first()) == outlook.side && outlook.only(Kind::infantry, party).empty() &&
           mean_of(taken) > std::max(1.0F, hopeless_odds * mean_of(given));
}

}  // namespace

float assault_worth(Outlook& outlook, const Combat& combat) {
    const Stake attacker(outlook, combat, Role::attacker);
    const Stake defender(outlook, combat, Role::defender);
    const auto pools = bare_pools_of(outlook, combat);
    const Hits given = hits_by(outlook, combat, Role::attacker, pools[Role::attacker]);
    const Hits taken = hits_by(outlook, combat, Role::defender, pools[Role::defender]);
    float worth = 0;
    float fewer_given = 0;
    float fewer_taken = 0;
    for (int hits = 0; hits <= most_hits; ++hits) {
        worth += given[hits] * (defender.cost(hits) + (fewer_taken * defender.worsted(hits)));
        worth -= taken[hits] * (attacker.cost(hits) + (fewer_given * attacker.worsted(hits)));
        fewer_given += given[hits];
        fewer_taken += taken[hits];
    }
    const bool spared = outlook.weight.spares_the_horse && throws_away_the_horse(outlook, combat, given, taken);
    return spared ? std::min(worth, 0.0F) - 1 : worth;
}

float charge_worth(Outlook& outlook, const Combat& combat, bool squared) {
    const Areas squares = outlook.position.squares;
    if (squared) outlook.trial.squares.add(combat.target);
    const auto pools = bare_pools_of(outlook, combat);
    const Hits taken = hits_by(outlook, combat, Role::defender, pools[Role::defender]);
    const BarePool& pool = pools[Role::attacker];
    const bool holds = outlook.position.squares.has(combat.target) || outlook.terrain(combat.target).stronghold;
    outlook.trial.squares = squares;

    Stake attacker(outlook, combat, Role::attacker);
    attacker.ground = 0;
    const Stake defender(outlook, combat, Role::defender);
    const float broken =
        defender.ground - overreach(outlook, combat.target, outlook.side_of(attacker.party.units.first()));
    float worth = 0;
    for (int lost = 0; lost <= most_hits; ++lost) {
        worth -= taken[lost] * attacker.cost(lost);
        const float left = 1 - (outlook.weight.blown * lost / attacker.body.steps);
        if (left <= 0 || taken[lost] < 0.01F) continue;
        const Hits given = hits_of(static_cast<int>(std::ceil(left * pool.dice())), pool.hits_on(),
                                   absorbed_by(outlook, combat, Role::defender));
        for (int hits = 1; hits <= most_hits; ++hits) {
            const bool breaks = hits > lost && hits < defender.body.steps && !holds;
            worth += taken[lost] * given[hits] * (defender.cost(hits) + (breaks ? broken : 0));
        }
    }
    return worth;
}

float charge_worth_against(Outlook& outlook, const Combat& combat, Verb reaction) {
    const float standing = charge_worth(outlook, combat, false);
    if (reaction == Verb::stand) return standing;
    Combat counter = combat;
    counter.kind = Fight::countercharge;
    const Side defender = outlook.side_of(combat.parties[Role::defender].units.first());
    const float passed = reaction == Verb::square          ? charge_worth(outlook, combat, true)
                         : reaction == Verb::countercharge ? assault_worth(outlook, counter)
                                                           : outlook.ground_worth(combat.target, defender);
    const auto chance =
        static_cast<float>(morale_chance(bare_area_morale(outlook, combat, Role::defender),
                                         defender_flanked(outlook, combat) ? outlook.weight.flanked_reaction : 0));
    return (chance * passed) + ((1 - chance) * standing);
}

float attack_worth(Outlook& outlook, const Combat& combat) {
    if (combat.kind != Fight::charge) return assault_worth(outlook, combat);
    float worth = charge_worth(outlook, combat, false);
    if (worth <= 0) return worth;
    if (may_form_square(outlook, combat.target))
        worth = std::min(worth, charge_worth_against(outlook, combat, Verb::square));
    if (!chargers_among(outlook, combat.parties[Role::defender].units).empty()) {
        worth = std::min(worth, charge_worth_against(outlook, combat, Verb::countercharge));
    }
    return worth;
}

float bombardment_worth(Outlook& outlook, const Combat& combat) {
    if (combat.parties[Role::attacker].units.empty()) return 0;
    const Stake target(outlook, combat, Role::defender);
    const Hits given = hits_by(outlook, combat, Role::attacker, bare_pool_of(outlook, combat, Role::attacker));
    float worth = 0;
    for (int hits = 1; hits <= most_hits; ++hits) worth += given[hits] * target.cost(hits);
    return worth;
}

}  // namespace vedette::area::recruit
