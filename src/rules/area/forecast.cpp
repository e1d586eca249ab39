#include "rules/area/forecast.hpp"

#include <limits>

#include "rules/area/charge.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/investment.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/retreat.hpp"

namespace vedette::area {
namespace {

constexpr double chance_of_capture = (7 - leader_caught_on) / 6.0;

double chance_of_falling(bool lent) {
    const int totals = 13 - leader_falls_on(lent);
    return totals * (totals + 1) / 72.0;
}

Pieces leaders_in(const Battle& battle, Area area, Side side) {
    return battle.but(Trait::fixed, battle.leaders(battle.pieces_in(area, side)));
}

/// Enemy leaders alone on a charge's path, who would run to its target.
Pieces fugitives(const Battle& battle, const Combat& combat) {
    if (combat.kind != Fight::charge) return {};
    const Side defender = battle.side_of(combat.parties[Role::defender].units.first());
    Pieces leaders;
    for (const Area area : Areas{combat.fall_back, combat.lead}) {
        if (nearest_friends(battle, defender, area) == combat.target) leaders |= leaders_in(battle, area, defender);
    }
    return leaders;
}

int steps_of(const Battle& battle, const Pieces& units) {
    Pieces whole;
    for (const Piece id : units& battle.position.on_map) whole.add(battle.unit_of(id));
    int steps = 0;
    for (const Piece id : whole) steps += battle.steps_left(id);
    return steps;
}

/// The least and the most strength that the chargers can lose to 0, 1, 2… hits.
std::vector<std::pair<double, double>> strength_lost(const Battle& battle, const Combat& combat) {
    Position position = battle.position;
    const Battle trial{battle.scenario, position};
    std::vector<std::pair<double, double>> lost{{0, 0}};
    for (const Piece unit : combat.parties[Role::attacker].units) {
        Combat alone = combat;
        alone.parties[Role::attacker] = {.units = {unit}};
        const double whole = strength_of(trial, alone, Role::attacker);
        const int steps = battle.steps_left(unit);
        std::vector<std::pair<double, double>> with_it(lost.size() + steps, {std::numeric_limits<double>::max(), 0});
        for (int taken = 0; taken <= steps; ++taken, ++position.counters[unit].step) {
            const double own = whole - (taken < steps ? strength_of(trial, alone, Role::attacker) : 0);
            for (std::size_t others = 0; others < lost.size(); ++others) {
                auto& [least, most] = with_it[others + taken];
                least = std::min(least, lost[others].first + own);
                most = std::max(most, lost[others].second + own);
            }
        }
        lost = std::move(with_it);
    }
    return lost;
}

std::vector<AfterFire> chargers_after(const Battle& battle, const Combat& combat, const Distribution& fire) {
    const double strength = strength_of(battle, combat, Role::attacker);
    const auto lost = strength_lost(battle, combat);
    const int steps = static_cast<int>(lost.size()) - 1;
    const Distribution taken = fire.at_most(steps);
    std::vector<AfterFire> cases;
    for (const double chance : taken.chances()) {
        const int hits = static_cast<int>(cases.size());
        const auto dice = [&](double loss) {
            return hits == steps ? 0 : dice_for(battle.scenario.series, strength - loss);
        };
        cases.push_back({hits, chance, dice(lost[hits].second), dice(lost[hits].first)});
    }
    return cases;
}

/// Adds up what comes of each pair of rolls.
class Forecaster {
public:
    Forecaster(const Battle& battle, const Combat& combat) : battle_(battle), combat_(combat) {
        for (const Role role : {Role::attacker, Role::defender}) {
            const Pieces units = combat.parties[role].units & battle.position.on_map;
            steps_[role] = steps_of(battle, units);
            morale_[role] = bare_area_morale(battle, combat, role);
            const Areas areas = role == Role::attacker ? attack_areas(battle, combat) : Areas{combat.target};
            entrenched_[role] = battle.all_strongholds(areas);
        }
        if (is_storm(battle, combat)) steps_[Role::defender] = hits_to_storm(battle, combat.target);
    }

    Forecast work_out() {
        const bool answered = combat_.kind != Fight::bombardment && combat_.kind != Fight::pursuit;
        forecast_.cornered = answered && is_cornered(battle_, combat_);
        const auto pools = bare_pools_of(battle_, combat_);
        const auto& [attack, defence] = pools.values;
        const Distribution fire = roll(Role::defender, answered ? defence.dice() : 0, defence.hits_on(), 1);
        forecast_.harm[Role::defender].hits = fire;
        if (combat_.kind == Fight::charge) {
            forecast_.after_fire = chargers_after(battle_, combat_, fire);
            for (const AfterFire& left : forecast_.after_fire)
                add_attack(left.most_dice, attack.hits_on(), left.hits, left.chance);
        } else {
            for (std::size_t hits = 0; hits < fire.chances().size(); ++hits)
                add_attack(attack.dice(), attack.hits_on(), static_cast<int>(hits), fire.chances()[hits]);
        }
        forecast_.harm[Role::attacker].hits = Distribution(attack_hits_);
        // Leaders are rolled for once, for a charge and its pursuit together.
        if (combat_.kind != Fight::pursuit) add_defending_leaders();
        if (answered) add_attacking_leaders(fire.chance_of_at_least(1));
        return forecast_;
    }

private:
    Distribution roll(Role role, int dice, int hits_on, double weight) {
        const double chance = (7 - hits_on) / 6.0;
        Distribution hits =
            Distribution({1 - chance, chance}).times(dice).less(absorbed_by(battle_, combat_, other(role)));
        forecast_.harm[role].mean_absorbed += weight * ((dice * chance) - hits.mean());
        return hits;
    }

    void add_attack(int dice, int hits_on, int hits_taken, double weight) {
        const Distribution hits = roll(Role::attacker, dice, hits_on, weight);
        attack_hits_.resize(std::max(attack_hits_.size(), hits.chances().size()));
        for (std::size_t given = 0; given < hits.chances().size(); ++given) {
            attack_hits_[given] += weight * hits.chances()[given];
            add_outcome({{hits_taken, static_cast<int>(given)}}, weight * hits.chances()[given]);
        }
    }

    [[nodiscard]] double gives_way(Role role, const Table<Role, int, 2>& received) const {
        const int excess = received[role] - received[other(role)];
        if (excess <= 0 || entrenched_[role]) return 0;
        if (combat_.kind == Fight::charge)
            return role == Role::defender && !battle_.position.squares.has(combat_.target) ? 1 : 0;
        const bool checked = combat_.kind == Fight::assault || combat_.kind == Fight::countercharge;
        return checked ? 1 - morale_chance(morale_[role], excess) : 0;
    }

    void add_outcome(const Table<Role, int, 2>& received, double chance) {
        for (const Role role : {Role::attacker, Role::defender}) {
            Harm& harm = forecast_.harm[other(role)];
            if (received[role] >= steps_[role]) {
                harm.destroys += chance;
            } else {
                harm.drives_back += chance * gives_way(role, received);
            }
        }
        if (combat_.kind == Fight::bombardment || received[Role::attacker] >= steps_[Role::attacker]) return;
        const double trapped = forecast_.cornered ? gives_way(Role::defender, received) : 0;
        const double emptied = received[Role::defender] >= steps_[Role::defender] ? 1 : trapped;
        overrun_ += chance * emptied * (1 - gives_way(Role::attacker, received));
    }

    void add_defending_leaders() {
        const Party& party = combat_.parties[Role::defender];
        const Side side = battle_.side_of(party.units.first());
        Harm& harm = forecast_.harm[Role::attacker];
        const double taken = (battle_.occupied(side) - Areas{combat_.target}).empty() ? 1 : chance_of_capture;
        for (const Piece id : leaders_in(battle_, combat_.target, side)) {
            const double falls = chance_of_falling(id == party.leader);
            harm.leaders.push_back({id, (harm.hits.chance_of_at_least(1) * falls) + (overrun_ * (1 - falls) * taken)});
        }
    }

    void add_attacking_leaders(double any_loss) {
        const Party& party = combat_.parties[Role::attacker];
        const Areas areas = attack_areas(battle_, combat_);
        Pieces leaders{party.leader};
        for (const Area area : areas) leaders |= leaders_in(battle_, area, battle_.side_of(party.units.first()));
        for (const Piece id : leaders) {
            const bool lent = id == party.leader;
            forecast_.harm[Role::defender].leaders.push_back(
                {id, any_loss * chance_of_falling(lent), !lent && areas.size() > 1});
        }
    }

    const Battle& battle_;
    const Combat& combat_;
    Table<Role, int, 2> steps_;
    Table<Role, int, 2> morale_;
    Table<Role, bool, 2> entrenched_;
    std::vector<double> attack_hits_;
    /// The chance that the attacker enters the target with no defender left, and so catches its leaders alone.
    double overrun_ = 0;
    Forecast forecast_;
};

}  // namespace

std::vector<Reply> replies_to(const Battle& battle, const Combat& combat) {
    if (combat.kind != Fight::assault && combat.kind != Fight::charge) return {};
    Position position = battle.position;
    position.combat = combat;
    const Pieces escaping = fugitives(battle, combat);
    for (const Piece id : escaping) position.put(battle.scenario, id, combat.target);
    const Battle met{battle.scenario, position};

    const bool charged = combat.kind == Fight::charge;
    Actions reactions;
    charged ? MeetCharge{}.offer(met, reactions) : Withdraw{}.offer(met, reactions);
    const double passes =
        morale_chance(bare_area_morale(met, combat, Role::defender), charged ? reaction_penalty(met) : 0);
    std::vector<Reply> replies;
    for (const Action& reaction : reactions) {
        const double chance = reaction.verb == Verb::stand ? 1 : passes;
        if (reaction.verb != Verb::stand) replies.push_back({reaction.verb, Piece::none, chance});
        if (reaction.verb == Verb::fall_back) continue;
        for (const Piece leader : may_lend(met, met.fighting(Role::defender)))
            replies.push_back({reaction.verb, leader, chance * (escaping.has(leader) ? 1 - chance_of_capture : 1)});
    }
    return replies;
}

Position position_after(const Battle& battle, const Combat& combat, const Reply& reply) {
    Position position = battle.position;
    position.combat = combat;
    position.combat.parties[Role::defender].leader = reply.leader;
    if (reply.leader != Piece::none) position.put(battle.scenario, reply.leader, combat.target);
    if (reply.reaction == Verb::square) position.squares.add(combat.target);
    if (reply.reaction == Verb::countercharge) position.combat.kind = Fight::countercharge;
    return position;
}

Forecast forecast_of(const Battle& battle, const Combat& combat) {
    return Forecaster(battle, combat).work_out();
}

}  // namespace vedette::area
