#include "formats/view/hex/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/hex/battle_back.hpp"
#include "rules/hex/forecast.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

JsonObject odds_json(const Phrases& say, const Volley& volley, const Forecast& forecast) {
    JsonObject odds{{"dice", pool_of(say, volley).dice()},
                    {"working", rollers_json(say, working_of(say, volley))},
                    {"rolls", forecast.dice},
                    {"hits", forecast.hits},
                    {"expected", forecast.blocks_lost},
                    {"kill", forecast.destroyed},
                    {"flag", forecast.flag}};
    if (const LeaderId leader = say.position.leader_in[volley.target]; leader != LeaderId::none) {
        odds.add("leader", {{"name", say.name(leader)},
                            {"chance", forecast.leader_killed},
                            {"ends_game", death_ends_game(say, leader)}});
    }
    return odds;
}

/// Says whether the defender rolls.
bool add_exchange(const Phrases& say, Volley attack, Verb reaction, JsonObject& to) {
    Position position = say.position;
    if (reaction == Verb::square) position.units[position.unit_in[attack.target]].square = true;
    attack.retiring = reaction == Verb::retire;
    const Phrases then{{say.scenario, position}, say.info};
    const Exchange exchange = exchange_of(then, attack, reaction == Verb::first_strike);
    to.add("odds", odds_json(then, attack, exchange.attack));
    if (!exchange.reply_roll) return false;
    const bool first = exchange.reply_roll->role != Role::battle_back;
    to.add("reply", odds_json(then, *exchange.reply_roll, exchange.reply).add("first", first));
    return true;
}

void add_replies(const Phrases& say, const Knowledge& knowledge, const Volley& attack, Offer& offer) {
    const Unit& attacker = say.unit(attack.roller);
    const Unit& defender = say.unit_in(attack.target);
    JsonList replies;
    const auto add = [&](Verb reaction, const char* label) {
        JsonObject reply{{"verb", name_of(reaction)}, {"label", label}};
        add_exchange(say, attack, reaction, reply);
        replies.add(reply);
    };
    // A square needs only the size of the hand, which is public.
    const int cards = knowledge.sizes[defender.side].held;
    if (!bar_to_square(say, defender, attacker, cards)) add(Verb::square, "If it forms square");
    if (!bar_to_retiring(say, defender, attacker)) add(Verb::retire, "If it retires and reforms");
    // Every card that the attacker cannot place is in his deck.
    if (cards > 0 && say.position.deck.has(say.scenario.first_strike) && !is_surprised(say, defender, attacker) &&
        !square_rolls_first(say, defender, attacker))
        add(Verb::first_strike, "If they play First Strike");
    if (!replies.empty()) offer.details.add("replies", replies);
}

Volley declared_melee(const Battle& battle, Action action) {
    const bool bonus = std::holds_alternative<Breakthrough>(battle.position.pending.back());
    Volley attack{battle.position.unit_in[action.from], action.to, bonus ? Role::bonus_melee : Role::melee};
    // A battery without which there would be no dice joins unasked.
    const HexSet guns = guns_for(battle, battle.unit(attack.roller), attack.target);
    if (guns.size() == 1 && pool_of(battle, attack).dice() == 0) attack.guns = guns;
    return attack;
}

}  // namespace

JsonList rollers_json(const Phrases& say, const std::vector<Contribution>& rollers) {
    return list_of(rollers,
                   [&](const Contribution& each) { return Working(say.name(each.unit, each.hex), each.dice); });
}

void add_odds(const Phrases& say, const Knowledge& knowledge, Action action, Offer& offer) {
    const Position& position = say.position;
    const Pending& decision = position.pending.back();
    Volley attack = attack_of(position.melee);
    if (std::holds_alternative<React>(decision)) {
        add_exchange(say, attack, action.verb, offer.details);
        return;
    }
    switch (action.verb) {
        case Verb::fire:
            attack = {position.unit_in[action.from], action.to, Role::fire};
            if (pool_of(say, attack).rockets)
                offer.note = "Rockets hit only if both dice do, and two sabres cost the battery a block.";
            break;
        case Verb::battle_back: attack = battle_back_in(position.melee); break;
        case Verb::melee: attack = declared_melee(say, action); break;
        case Verb::support: attack.guns.add(action.from); break;
        default:
            if (!std::holds_alternative<AddGuns>(decision)) return;
    }
    if (add_exchange(say, attack, Verb::stand, offer.details)) add_replies(say, knowledge, attack, offer);
}

}  // namespace vedette::hex
