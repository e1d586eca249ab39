#include <fmt/format.h>

#include "formats/view/area/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/forecast.hpp"
#include "rules/area/retreat.hpp"

namespace vedette::area {
namespace {

Working mean_hits_working(const Harm& harm, int absorbed, RuleId rule) {
    FractionTally mean;
    mean.add(harm.hits.mean() + harm.mean_absorbed, rule::strength, "hits rolled, on average");
    mean.add(-harm.mean_absorbed, rule,
             absorbed == 1 ? "the walls absorb the first hit" : "the walls absorb the first hits");
    return {"Mean hits", mean};
}

JsonList leaders_json(const Phrases& say, const Harm& harm) {
    JsonList leaders;
    for (const LeaderRisk& risk : harm.leaders) {
        leaders.add({{"piece", say.piece(risk.leader).name},
                     {"label", say.name(risk.leader)},
                     {"chance", risk.chance},
                     {"avoidable", risk.avoidable},
                     {"ends_game", say.is(risk.leader, Trait::sudden_death)}});
    }
    return leaders;
}

JsonObject roll_odds(const Phrases& say, const Combat& combat, const Forecast& forecast, Role role, bool explained) {
    const Pool pool = pool_of(say, combat, role);
    const Harm& harm = forecast.harm[role];
    JsonObject odds{{"dice", pool.dice()},          {"hits_on", pool.hits_on()}, {"hits", harm.hits.chances()},
                    {"expected", harm.hits.mean()}, {"destroys", harm.destroys}, {"drives_back", harm.drives_back}};
    if (!harm.leaders.empty()) odds.add("leaders", leaders_json(say, harm));
    if (explained) {
        JsonList working = pool_working(pool);
        if (const int absorbed = absorbed_by(say, combat, other(role)); absorbed > 0)
            working.add(mean_hits_working(harm, absorbed, rule_of_shelter(say, combat, other(role))));
        odds.add("working", working);
    }
    if (role == Role::defender) return odds;
    if (forecast.cornered) odds.add("cornered", true);
    JsonList after_fire;
    for (const AfterFire& left : forecast.after_fire) {
        after_fire.add(
            {{"hits", left.hits}, {"chance", left.chance}, {"fewest", left.fewest_dice}, {"most", left.most_dice}});
    }
    if (!after_fire.empty()) odds.add("after_fire", after_fire);
    return odds;
}

void add_both_rolls(const Phrases& say, const Combat& combat, bool explained, JsonObject& offer) {
    const Forecast forecast = forecast_of(say, combat);
    offer.add("odds", roll_odds(say, combat, forecast, Role::attacker, explained));
    if (combat.kind != Fight::bombardment && combat.kind != Fight::pursuit)
        offer.add("reply", roll_odds(say, combat, forecast, Role::defender, explained));
}

std::string reply_label(const Phrases& say, const Combat& combat, const Reply& reply) {
    if (reply.reaction == Verb::fall_back) return combat.kind == Fight::charge ? "They evade" : "They withdraw";
    if (reply.reaction == Verb::stand) return say.name(reply.leader) + " leads the defence";
    const std::string deed = reply.reaction == Verb::square ? "They form square" : "They countercharge";
    return reply.leader == Piece::none ? deed : fmt::format("{}, led by {}", deed, say.name(reply.leader));
}

JsonObject reply_json(const Phrases& say, const Combat& combat, const Reply& reply) {
    JsonObject json{{"label", reply_label(say, combat, reply)}, {"verb", name_of(reply.reaction)}};
    if (reply.chance < 1) json.add("chance", reply.chance);
    if (reply.leader != Piece::none) json.add("leader", say.piece(reply.leader).name);
    if (reply.reaction == Verb::fall_back) return json;
    const Position position = position_after(say, combat, reply);
    add_both_rolls({{say.scenario, position}, say.info}, position.combat, false, json);
    return json;
}

/// Guns fire on one area after another, and troops who leave the first may change the density of the next.
void add_crowding(const Phrases& say, const Combat& combat, JsonObject& offer) {
    Pieces movers;
    for (const Piece gun : guns_laid(say)) {
        const Area other_target = say.position.counters[gun].target;
        if (other_target == Area::none || other_target == combat.target) continue;
        if (may_reach_in_retreat(say, bombardment_of(say, other_target), combat.target))
            movers |= say.units_in(other_target);
    }
    for (const Piece id : movers) movers.add(say.other_half(id));
    const Pieces here = say.units_in(combat.target);
    const int sp = say.load_of(say.dense(combat.target) ? here - movers : here | movers).sp;
    Position position = say.position;
    position.load[combat.target].sp = static_cast<std::int16_t>(sp);
    const Phrases then{{say.scenario, position}, say.info};
    if (bare_pool_of(then, combat, Role::attacker).hits_on() == bare_pool_of(say, combat, Role::attacker).hits_on())
        return;
    JsonObject reply{{"label", say.dense(combat.target) ? "A line closes on its other end, under other fire"
                                                        : "Troops under other fire fall back into the area"}};
    add_both_rolls(then, combat, false, reply);
    offer.add("replies", JsonList{reply});
}

}  // namespace

void add_rolls(const Phrases& say, const Combat& combat, JsonObject& offer) {
    add_both_rolls(say, combat, true, offer);
}

void add_attack(const Phrases& say, const Combat& combat, JsonObject& offer) {
    add_rolls(say, combat, offer);
    if (combat.kind == Fight::bombardment) return add_crowding(say, combat, offer);
    const JsonList replies =
        list_of(replies_to(say, combat), [&](const Reply& reply) { return reply_json(say, combat, reply); });
    if (!replies.empty()) offer.add("replies", replies);
}

void add_volleys(const Phrases& say, JsonObject& offer) {
    Areas targets;
    for (const Piece gun : guns_laid(say)) targets.add(say.position.counters[gun].target);
    JsonList volleys;
    for (const Area target : targets) {
        JsonObject volley{{"label", "Bombard " + say.place(target)}, {"to", say.id(target)}};
        add_attack(say, bombardment_of(say, target), volley);
        volleys.add(volley);
    }
    if (!volleys.empty()) offer.add("volleys", volleys);
}

}  // namespace vedette::area
