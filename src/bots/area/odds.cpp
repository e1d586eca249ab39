#include "bots/area/odds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/area/assignments.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/investment.hpp"

namespace vedette::area::recruit {
namespace {

Hits work_out_hits(int dice, int modifier, int absorbed) {
    const float chance = std::clamp(static_cast<float>(hit_chance(modifier)), 0.0F, 0.99F);
    float exactly = 1;
    for (int i = 0; i < dice; ++i) exactly *= 1 - chance;
    Hits hits{};
    for (int count = 0; count <= dice; ++count) {
        hits[std::clamp(count - absorbed, 0, most_hits)] += exactly;
        exactly *= chance / (1 - chance) * (dice - count) / (count + 1);
    }
    return hits;
}

Hits hits_by(const Battle& battle, const Combat& combat, Role role, const BarePool& pool) {
    return hits_of(pool.dice(), pool.modifier.total(), absorbed_by(battle, combat, other(role)));
}

Group group_in(const Context& context, const Combat& combat, Role role) {
    const bool whole_stack =
        role == Role::defender && combat.kind != Fight::pursuit && context.occupied(context.enemy).has(combat.target);
    return whole_stack ? context.enemy_in(combat.target) : context.group_of(combat.parties[role].units);
}

/// Of the deciding side's troops in the combat.
Duty duty_in(const Context& context, const Combat& combat) {
    const Piece attacker = combat.parties[Role::attacker].units.first();
    return context.duty_of(context.side_of(attacker) == context.side ? attacker
                                                                     : combat.parties[Role::defender].units.first());
}

/// One side of a combat, and what it stands to lose.
struct Stake {
    Stake(Context& context, const Combat& combat, Role role, const Duty& duty)
        : party(combat.parties[role]), group(group_in(context, combat, role)), per_hit(group.per_hit()) {
        const Side side = context.side_of(party.units.first());
        const Area area = role == Role::attacker ? combat.lead : combat.target;
        if (role == Role::defender && is_storm(context, combat)) group.steps = hits_to_storm(context, area);
        care = side == context.side ? context.loss_aversion(duty) : 1;
        ground = context.ground_worth(area, side, duty);
        entrenched = context.terrain(area).stronghold;
        giving_way = context.weight.gives_way * std::max(0.0F, ground - (context.weight.spared * per_hit));

        const float slips = role == Role::attacker ? context.weight.slips_attacking : context.weight.slips_defending;
        if (slips > 0 && combat.kind != Fight::charge && !entrenched && !ways_out(context, area, side).empty())
            slipped = slips * care * per_hit;
        if (party.leader != Piece::none) leader = context.weight.leader_falls * context.leader_worth(party.leader);
        if (entrenched && role == Role::defender)
            siege = (context.weight.siege + (context.weight.late_siege * context.lateness()) +
                     (duty.presses ? context.weight.storm : 0)) *
                    context.prize_at(area) / std::max(1, group.steps);
    }

    [[nodiscard]] float cost(int hits) const {
        if (hits == 0) return 0;
        if (hits >= group.steps) return (care * group.worth) + leader + ground;
        return (hits * ((care * per_hit) + siege)) + leader - slipped;
    }
    /// The extra cost of those hits if they are more than it gave.
    [[nodiscard]] float outfought(int hits) const { return entrenched || hits >= group.steps ? 0 : giving_way; }

    const Party& party;
    Group group;
    float per_hit;
    float giving_way = 0;
    float slipped = 0;
    float care = 1;
    float ground = 0;
    float leader = 0;
    float siege = 0;

    bool entrenched = false;
};

float overreach(Context& context, Area target, Side charger) {
    float sp = 0;
    for (const Area area : context.ground(target).neighbours & context.occupied(enemy_of(charger))) {
        sp += context.position.load[area].sp;
    }
    return context.weight.overreach * sp;
}

float mean_of(const Hits& hits) {
    float mean = 0;
    for (int count = 1; count <= most_hits; ++count) mean += count * hits[count];
    return mean;
}

bool wastes_cavalry(const Context& context, const Combat& combat, const Hits& given, const Hits& taken) {
    constexpr float hopeless_odds = 2;
    const Pieces& party = combat.parties[Role::attacker].units;
    return combat.kind == Fight::assault && context.position.turn.number < context.scenario.turns &&
           context.side_of(party.first()) == context.side && context.only(Kind::infantry, party).empty() &&
           mean_of(taken) > std::max(1.0F, hopeless_odds * mean_of(given));
}

}  // namespace

Hits hits_of(int dice, int modifier, int absorbed) {
    // The rolls that commonly occur are looked up.
    constexpr int most_dice = 40;
    constexpr int most_added = 2;
    using ByDice = std::array<Hits, most_dice + 1>;
    static const auto table = [] {
        std::array<std::array<ByDice, 2>, most_added + 1> all{};
        for (int added = 0; added <= most_added; ++added) {
            for (int count = 0; count <= most_dice; ++count) {
                for (const int spared : {0, 1}) all[added][spared][count] = work_out_hits(count, added, spared);
            }
        }
        return all;
    }();
    const bool common = dice >= 0 && dice <= most_dice && modifier >= 0 && modifier <= most_added && absorbed <= 1;
    return common ? table[modifier][absorbed][dice] : work_out_hits(dice, modifier, absorbed);
}

float assault_worth(Context& context, const Combat& combat) {
    const Duty duty = duty_in(context, combat);
    const Stake attacker(context, combat, Role::attacker, duty);
    const Stake defender(context, combat, Role::defender, duty);
    const auto pools = bare_pools_of(context, combat);
    const Hits given = hits_by(context, combat, Role::attacker, pools[Role::attacker]);
    const Hits taken = hits_by(context, combat, Role::defender, pools[Role::defender]);
    float worth = 0;
    float fewer_given = 0;
    float fewer_taken = 0;
    for (int hits = 0; hits <= most_hits; ++hits) {
        worth += given[hits] * (defender.cost(hits) + (fewer_taken * defender.outfought(hits)));
        worth -= taken[hits] * (attacker.cost(hits) + (fewer_given * attacker.outfought(hits)));
        fewer_given += given[hits];
        fewer_taken += taken[hits];
    }
    const bool spared = context.weight.spares_cavalry && wastes_cavalry(context, combat, given, taken);
    return spared ? std::min(worth, 0.0F) - 1 : worth;
}

float charge_worth(Context& context, const Combat& combat, bool squared) {
    const Areas squares = context.position.squares;
    if (squared) context.trial.squares.add(combat.target);
    const auto pools = bare_pools_of(context, combat);
    const Hits taken = hits_by(context, combat, Role::defender, pools[Role::defender]);
    const BarePool& pool = pools[Role::attacker];
    const bool holds = context.position.squares.has(combat.target) || context.terrain(combat.target).stronghold;
    context.trial.squares = squares;

    const Duty duty = duty_in(context, combat);
    Stake attacker(context, combat, Role::attacker, duty);
    attacker.ground = 0;
    const Stake defender(context, combat, Role::defender, duty);
    const float broken =
        defender.ground - overreach(context, combat.target, context.side_of(attacker.party.units.first()));
    float worth = 0;
    for (int lost = 0; lost <= most_hits; ++lost) {
        worth -= taken[lost] * attacker.cost(lost);
        const float left = 1 - (context.weight.charge_dice_lost * lost / attacker.group.steps);
        if (left <= 0 || taken[lost] < 0.01F) continue;
        const Hits given = hits_of(static_cast<int>(std::ceil(left * pool.dice())), pool.modifier.total(),
                                   absorbed_by(context, combat, Role::defender));
        for (int hits = 1; hits <= most_hits; ++hits) {
            const bool breaks = hits > lost && hits < defender.group.steps && !holds;
            worth += taken[lost] * given[hits] * (defender.cost(hits) + (breaks ? broken : 0));
        }
    }
    return worth;
}

float charge_worth_against(Context& context, const Combat& combat, Verb reaction) {
    const float standing = charge_worth(context, combat, false);
    if (reaction == Verb::stand) return standing;
    Combat counter = combat;
    counter.kind = Fight::countercharge;
    const Side defender = context.side_of(combat.parties[Role::defender].units.first());
    const float passed = reaction == Verb::square ? charge_worth(context, combat, true)
                         : reaction == Verb::countercharge
                             ? assault_worth(context, counter)
                             : context.ground_worth(combat.target, defender, duty_in(context, combat));
    const auto chance = static_cast<float>(morale_chance(bare_area_morale(context, combat, Role::defender),
                                                         defender_flanked(context, combat) ? flanked_penalty : 0));
    return (chance * passed) + ((1 - chance) * standing);
}

float attack_worth(Context& context, const Combat& combat) {
    if (combat.kind != Fight::charge) return assault_worth(context, combat);
    float worth = charge_worth(context, combat, false);
    if (worth <= 0) return worth;
    if (may_form_square(context, combat.target))
        worth = std::min(worth, charge_worth_against(context, combat, Verb::square));
    if (!chargers_among(context, combat.parties[Role::defender].units).empty()) {
        worth = std::min(worth, charge_worth_against(context, combat, Verb::countercharge));
    }
    return worth;
}

float bombardment_worth(Context& context, const Combat& combat) {
    if (combat.parties[Role::attacker].units.empty()) return 0;
    const Stake target(context, combat, Role::defender, duty_in(context, combat));
    const Hits given = hits_by(context, combat, Role::attacker, bare_pool_of(context, combat, Role::attacker));
    float worth = 0;
    for (int hits = 1; hits <= most_hits; ++hits) worth += given[hits] * target.cost(hits);
    return worth * context.fire_priority(combat.target);
}

}  // namespace vedette::area::recruit
