#include "formats/hex/odds.hpp"

#include <nlohmann/json.hpp>

#include "formats/working.hpp"
#include "rules/hex/melee.hpp"

namespace vedette::hex {
namespace {

Json odds_json(const Phrases& say, const Volley& volley) {
    const Pool pool = pool_of(say, volley);
    const Distribution hits = hit_odds(pool);
    const int blocks = say.has_unit(volley.target) ? say.unit_in(volley.target).blocks : 1;
    return {{"dice", pool.dice()},
            {"working", rollers_json(say, working_of(say, volley))},
            {"hits", hits.chances()},
            {"expected", hits.at_most(blocks).mean()},
            {"kill", hits.chance_of_at_least(blocks)},
            {"flag", flag_chance(pool)}};
}

void add_exchange(const Phrases& say, const Volley& attack, Role reply, Json& offer) {
    offer["odds"] = odds_json(say, attack);
    if (attack.role == Role::fire || attack.retiring || !say.has_unit(attack.target)) return;
    const Unit& attacker = say.unit(attack.roller);
    if (say.unit_in(attack.target).square && say.type(attacker).arm == Arm::cavalry) reply = Role::square_first;
    offer["reply"] = odds_json(say, {say.position.unit_in[attack.target], attacker.hex, reply});
}

}  // namespace

Json rollers_json(const Phrases& say, const std::vector<Contribution>& rollers) {
    Json working = Json::array();
    for (const Contribution& roller : rollers) {
        working.push_back(working_json(say.name(roller.unit, roller.hex), roller.dice));
    }
    return working;
}

void add_odds(const Phrases& say, Action action, Json& offer) {
    Position position = say.position;
    Volley attack = attack_of(position.melee);
    const Pending& decision = position.pending.back();
    switch (action.verb) {
        case Verb::fire: attack = {position.unit_in[action.from], action.to, Role::fire}; break;
        case Verb::melee: {
            const bool bonus = std::holds_alternative<Breakthrough>(decision);
            attack = {position.unit_in[action.from], action.to, bonus ? Role::bonus_melee : Role::melee};
            break;
        }
        case Verb::support: attack.guns.add(action.from); break;
        case Verb::square: position.units[position.melee.defender].square = true; break;
        case Verb::retire: attack.retiring = true; break;
        default:
            if (!std::holds_alternative<AddGuns>(decision) && !std::holds_alternative<React>(decision)) return;
    }
    add_exchange({{say.scenario, position}, say.info}, attack,
                 action.verb == Verb::first_strike ? Role::first_strike : Role::battle_back, offer);
}

}  // namespace vedette::hex
