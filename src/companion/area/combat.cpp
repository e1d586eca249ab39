#include <fmt/format.h>

#include <cmath>

#include "companion/area/questions.hpp"
#include "core/phrasing.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {
namespace {

constexpr Table<Role, const char*, 2> role_names{{"attacker", "defender"}};

std::string base_key(Role role) {
    return fmt::format("base-{}", role_names[role]);
}

Pool pool_for(const Battle& battle, const Asked& asked, Role role) {
    const Combat& combat = battle.position.combat;
    if (!asked.has(base_key(role))) return pool_of(battle, combat, role);
    return pool_of(battle, combat, role, {asked.decimal(base_key(role)), asked.number(base_key(role) + "-bonus")});
}

Distribution hits_by(const Battle& battle, const Asked& asked, Role role) {
    return hit_odds(pool_for(battle, asked, role), absorbed_by(battle, battle.position.combat, other(role)));
}

/// With a base figure for every side that rolls, what follows the hits is left to the player's own rulebook.
bool by_our_rules(const Battle& battle, const Asked& asked) {
    return !asked.has(base_key(Role::attacker)) ||
           (battle.position.combat.kind != Fight::bombardment && !asked.has(base_key(Role::defender)));
}

std::string nation(const Battle& battle, Role role) {
    return battle.scenario.armies[battle.side_in(role)].title;
}

/// Gives "7 dice on 5+".
std::string count_side(const Battle& battle, const Asked& asked, Role role, const Distribution& hits, Answer& answer) {
    const Combat& combat = battle.position.combat;
    const Pool pool = pool_for(battle, asked, role);
    const std::string who = role_names[role];
    answer.working("Dice for the " + who, pool.strength);
    if (!pool.modifier.terms().empty()) answer.working("Added to each of the " + who + "’s dice", pool.modifier);
    if ((combat.kind == Fight::assault || combat.kind == Fight::countercharge) && by_our_rules(battle, asked))
        answer.working("Morale of the " + who, area_morale(battle, combat, role));
    answer.odds("Hits by the " + nation(battle, role), hits);
    answer.fact(role_names[role], {{"dice", pool.dice()}, {"hits_on", pool.hits_on()}, {"hits", hits.chances()}});
    if (const int absorbed = absorbed_by(battle, combat, other(role)); absorbed > 0) {
        const RuleId rule = rule_of_shelter(battle, combat, other(role));
        const bool works = std::string_view(rule.id) == rule::works.id;
        answer.note(fmt::format(fmt::runtime(works ? "The works absorb {} on the {}."
                                                   : "The town absorbs {} on the {}, who need never retreat from it."),
                                counted(absorbed, "hit"), role_names[other(role)]),
                    rule);
    }
    return fmt::format("{} on {}{}", counted(pool.dice(), "die", "dice"), pool.hits_on(),
                       pool.hits_on() < 6 ? "+" : "");
}

/// Gives the hits that the other side receives.
int roll_side(Play& play, const Asked& asked, Role role, Answer& answer) {
    const Pool pool = pool_for(play, asked, role);
    answer.roll("Dice of the " + nation(play, role), pool.dice(), pool.hits_on(), [&] { roll_for(play, role, pool); });
    return play.position.combat.parties[other(role)].hits;
}

void tell_hits(const Battle& battle, int on_defender, int on_attacker, Answer& answer) {
    answer.fact("rolled", {{"on_defender", on_defender}, {"on_attacker", on_attacker}});
    answer.result(fmt::format("{} on the {}, {} on the {}", counted(on_defender, "hit"), nation(battle, Role::defender),
                              on_attacker, nation(battle, Role::attacker)),
                  halving_rule(battle.scenario.series));
}

int passes_on(const Battle& battle, Role role, int penalty) {
    return static_cast<int>(
        std::lround(6 * morale_chance(area_morale(battle, battle.position.combat, role).total(), penalty)));
}

std::string hits_after_retreat(int hits) {
    const int left = hits - cancelled_by_retreat(hits);
    return left == 0 ? "no hits" : counted(left, "hit");
}

void tell_choice(const Battle& battle, Role role, bool first, Answer& answer) {
    const int hits = battle.position.combat.parties[role].hits;
    if (hits == 0) return;
    const int penalty = stand_penalty(battle, role);
    const std::string check =
        penalty == 0 ? "" : fmt::format(", holding on a die of {} or less", passes_on(battle, role, penalty));
    answer.result(fmt::format("The {} {}: retreat and take {}, or stand and take {}{}.", nation(battle, role),
                              first ? "choose first" : "choose next, unless the enemy has given way",
                              hits_after_retreat(hits), hits, check),
                  rule::stand);
}

/// The chargers take them in the order in which they were listed.
void take_hits(Play& play, int hits) {
    for (; hits > 0 && !play.fighting(Role::attacker).empty(); --hits)
        lose_step(play, play.fighting(Role::attacker).first(), rule::hits);
}

/// The defenders roll first, so this is summed over each number of hits that they may score.
Distribution chargers_hits(const Stage& stage, const Asked& asked, const Distribution& defensive_fire) {
    Position position = stage.position;
    Chance unused(Key{});
    Play play(stage.scenario, position, unused, nullptr);
    std::vector<double> chances(1);
    for (const double weight : defensive_fire.chances()) {
        const Distribution hits =
            play.fighting(Role::attacker).empty() ? Distribution() : hits_by(play, asked, Role::attacker);
        chances.resize(std::max(chances.size(), hits.chances().size()));
        for (std::size_t i = 0; i < hits.chances().size(); ++i) chances[i] += weight * hits.chances()[i];
        if (!asked.has(base_key(Role::attacker))) take_hits(play, 1);
    }
    return Distribution(chances);
}

void roll_charge(Stage& stage, const Asked& asked, Answer& answer) {
    Play play(stage.scenario, stage.position, answer.chance(), nullptr);
    const int suffered = roll_side(play, asked, Role::defender, answer);
    if (!asked.has(base_key(Role::attacker))) take_hits(play, suffered);
    const bool wiped_out = play.fighting(Role::attacker).empty();
    const int hits = wiped_out ? 0 : roll_side(play, asked, Role::attacker, answer);
    tell_hits(play, hits, suffered, answer);
    if (!by_our_rules(play, asked)) return;
    auto& parties = stage.position.combat.parties;
    parties[Role::attacker].steps_lost = suffered;
    parties[Role::defender].steps_lost = hits;
    answer.result(wiped_out ? "The chargers are destroyed before they strike."
                  : charge_breaks_defence(play)
                      ? "The charge succeeds: the defenders retreat, and the chargers advance."
                  : hits > 0 ? "The charge is repelled, unless those hits empty the area."
                             : "The charge is repelled.",
                  rule::charge_outcome);
}

}  // namespace

void answer_assault(Stage& stage, const Asked& asked, Answer& answer) {
    Play play(stage.scenario, stage.position, answer.chance(), nullptr);
    const std::string attack = count_side(play, asked, Role::attacker, hits_by(play, asked, Role::attacker), answer);
    answer.headline(attack + " against " +
                    count_side(play, asked, Role::defender, hits_by(play, asked, Role::defender), answer));
    if (defender_overawed(play))
        answer.note("Attacked by the Grenadiers, the defender chooses first whether to stand.", rule::overawed);
    if (const Piece unit = owes_first_hit(play, stage.position.combat); unit != Piece::none)
        answer.note(play.piece(unit).label + " takes the attackers’ first hit.", rule::first_hit);
    if (!answer.rolling()) return;
    const int hits = roll_side(play, asked, Role::attacker, answer);
    tell_hits(play, hits, roll_side(play, asked, Role::defender, answer), answer);
    if (!by_our_rules(play, asked)) return;
    const Role first = first_to_decide(play);
    tell_choice(play, first, true, answer);
    tell_choice(play, other(first), stage.position.combat.parties[first].hits == 0, answer);
}

void answer_charge(Stage& stage, const Asked& asked, Answer& answer) {
    const Battle battle = stage.battle();
    const Works* works = works_met(battle, stage.position.combat);
    const bool works_bar_it = works != nullptr && works->charge == 0;
    if ((works_bar_it || battle.terrain(Stage::target).charge == 0) && !asked.has(base_key(Role::attacker))) {
        answer.headline("No charge");
        if (works_bar_it) return answer.note("Cavalry cannot charge the front of those works.", rule::works);
        return answer.note("Cavalry cannot charge into that terrain.", rule::charge);
    }
    if (by_our_rules(battle, asked)) {
        answer.note(fmt::format("Forming square or countercharging takes a die of {} or less.",
                                passes_on(battle, Role::defender, reaction_penalty(battle))),
                    rule::reaction);
    }
    if (stage.position.combat.kind == Fight::countercharge) return answer_assault(stage, asked, answer);
    const Distribution fire = hits_by(battle, asked, Role::defender);
    const std::string attack = count_side(battle, asked, Role::attacker, chargers_hits(stage, asked, fire), answer);
    answer.headline(attack + " against " + count_side(battle, asked, Role::defender, fire, answer));
    if (!asked.has(base_key(Role::attacker))) {
        answer.note(
            "The defenders roll first, and the odds allow for that. The chargers lose steps in the order listed, "
            "and one with no further step given is removed.",
            rule::charge);
    }
    if (answer.rolling()) roll_charge(stage, asked, answer);
}

void answer_bombardment(Stage& stage, const Asked& asked, Answer& answer) {
    Play play(stage.scenario, stage.position, answer.chance(), nullptr);
    for (const Piece gun : play.fighting(Role::attacker)) {
        const Area from = play.area_of(gun);
        const bool low = play.ground(from).exposed;
        const int reach = gun_range(play, gun, from);
        if (play.map().distance(from, Stage::target) <= reach || (!low && !by_our_rules(play, asked))) continue;
        answer.headline("Out of range");
        return answer.note(fmt::format("{} reaches only {} from there.", play.piece(gun).label, counted(reach, "area")),
                           low ? rule::exposed : rule::bombardment);
    }
    answer.headline(count_side(play, asked, Role::attacker, hits_by(play, asked, Role::attacker), answer));
    if (!answer.rolling()) return;
    const int hits = roll_side(play, asked, Role::attacker, answer);
    answer.fact("rolled", {{"on_defender", hits}});
    answer.result(counted(hits, "hit"), halving_rule(play.scenario.series));
    if (hits > 0 && by_our_rules(play, asked))
        answer.result(fmt::format("The target may retreat an area and take {}.", hits_after_retreat(hits)),
                      rule::bombardment);
}

}  // namespace vedette::area
