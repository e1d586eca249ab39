#include "bots/hex/moves.hpp"
#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Context;

/// A change in expected losses, in banners, that is worth a mention.
constexpr float noticeable = 0.03F;

std::string piece_at(const Context& context, Hex hex) {
    const std::string where = " at " + name_of(hex);
    if (!context.has_unit(hex)) return context.set_up(context.position.leader_in[hex]).name + where;
    const Unit& unit = context.unit_in(hex);
    return (unit.side == context.side ? "your " : "the enemy ") + context.type(unit).label + where;
}

/// The weakest enemy that an ordered unit could attack from where it stands.
Hex likely_target(const Context& context, const Unit& unit) {
    Best<Hex> best{Hex::off};
    if (recruit::best_attack(context, unit) <= 0) return best.choice;
    for (const Hex hex : context.pieces(context.enemy)) {
        if (neighbours[unit.hex].has(hex) || !bar_to_fire(context, unit, hex))
            best.consider(hex, -context.unit_in(hex).blocks);
    }
    return best.choice;
}

std::string scoring_clause(Context& context, const Unit& unit, Hex to) {
    if (to == Hex::off) {
        const Gain gain = gain_from(context, context.side, {}, {context.number_of(unit)});
        if (gain.wins) return "marches off, and wins the game";
        return gain.banners == 1 ? "marches off for a banner" : "marches off, as your goals ask";
    }
    if (context.bridge_to_seize(context.side).has(to)) {
        const Stranded lost = stranded(context);
        return "brings the bridge down and strands " + counted(lost.units.size(), "enemy unit") +
               (lost.fatal ? ", which wins the game" : "");
    }
    if (context.bridge_to_seize(context.enemy).has(to)) return "holds the bridge, so that the enemy cannot seize it";
    for (const Objective& objective : context.scenario.objectives) {
        if (!objective.hexes.has(to) || objective.hexes.has(unit.hex) || objective.banners == 0) continue;
        const goals::Wording& words = *objective.words;
        return words.authored ? "takes ground that counts under the rule “" + words.name + "”"
                              : "occupies " + words.name;
    }
    return "";
}

/// What the unit does by going there, as the rest of a sentence that begins "It".
std::string going_clause(Context& context, UnitId id, Hex to, bool may_attack) {
    const Unit before = context.unit(id);
    if (std::string scores = scoring_clause(context, before, to); !scores.empty()) return scores;
    const float danger_before = recruit::danger(context, before, context.stake(before));
    const auto friends = [&](Hex hex) { return (neighbours[hex] & context.units(context.side)).size(); };
    const int friends_before = friends(before.hex);
    const int steps = may_attack ? after_move(context, before, reach_of(context, before), to).turn.hexes_moved : 0;

    recruit::TrialMove trial(context, id);
    Unit& unit = trial.at(to);
    unit.turn.hexes_moved = steps;
    std::vector<std::string> gains;
    if (recruit::is_runner(context, unit) && context.to_exit()[to] < context.to_exit()[before.hex])
        gains.emplace_back("gets nearer the way out");
    if (const Hex target = may_attack ? likely_target(context, unit) : Hex::off; target != Hex::off)
        gains.push_back("can then attack " + piece_at(context, target));
    if (recruit::danger(context, unit, context.stake(unit)) < danger_before - noticeable)
        gains.emplace_back("is less exposed to the enemy's next turn");
    if (context.terrain(to).cover.fire_into[Arm::infantry] > 0 && context.type(unit).arm != Arm::cavalry)
        gains.push_back("has the cover of the " + lower_case(context.terrain(to).label));
    if (friends(to) >= friends_for_support && friends_before < friends_for_support)
        gains.emplace_back("has the support of two friends, which lets it ignore a flag");
    if (gains.size() > 2) gains.resize(2);
    if (!gains.empty()) return listed(gains, "and");
    return context.to_enemy()[to] < context.to_enemy()[before.hex]
               ? "closes with the enemy, ready for a later card"
               : "stands where a later card can make more use of it";
}

std::string order_reason(Context& context, Hex hex) {
    const UnitId id = context.position.unit_in[hex];
    context.board.units[id].turn = {.order = Order::card};
    const Hex to = recruit::destination_of(context, hex);
    if (to != hex) {
        return (to == Hex::off ? "With an order it " : "It has a use for an order: at " + name_of(to) + ", say, it ") +
               going_clause(context, id, to, true) + ".";
    }
    if (const Hex target = likely_target(context, context.unit(id)); target != Hex::off)
        return "It can attack " + piece_at(context, target) + " from where it stands.";
    return context.unit(id).square ? "A square needs an order to re-form line."
                                   : "No other piece has a better use for the order.";
}

/// Has the recruit give the card's orders and make its moves, to see what comes of it.
std::string card_reason(const Situation<Rules>& situation, Action card) {
    Rng rng(0);
    Position position = Rules::guess(situation.scenario, situation.knowledge(), rng);
    const Battle battle{situation.scenario, position};
    if (decisions::in_hand<PickOpening>(battle)) return "It has most to do in the first turn, whoever goes first.";
    if (situation.scenario.stakes.of_card(situation.side, card.value) > 0)
        return "A special rule of this battle pays for it.";
    switch (battle.card(stands_for(battle, card.card())).orders) {
        case Orders::nobody: return "It orders nothing, but no other card is worth spending now.";
        case Orders::rally: return "It may restore lost blocks, and each unit that it restores is ordered.";
        case Orders::short_supply: return "It sends a well-placed unit back to its own edge.";
        case Orders::by_dice:
            return "It orders a piece for most of its dice, anywhere, and each battles with one die more.";
        default: break;
    }
    const int units_before = battle.units(situation.side).size();
    Chance chance(Key{});
    Actions offered;
    Rules::apply(situation.scenario, position, card, chance, nullptr, offered);
    while (!battle.over() && position.turn.step < Step::battles) {
        // The card is judged as if no guerrillas stopped it.
        const Action next = decisions::in_hand<Ambush>(battle)
                                ? Action{Verb::done}
                                : recruit::choose({situation.scenario, position,
                                                   *Rules::to_act(situation.scenario, position), offered});
        Rules::apply(situation.scenario, position, next, chance, nullptr, offered);
    }
    if (battle.over() && position.ending->winner == situation.side) return "Its orders can win the game this turn.";
    HexSet attackers;
    for (const Action action : offered) attackers.add(action.from);
    int ordered = 0;
    for (const Hex hex : battle.units(situation.side)) ordered += battle.unit_in(hex).turn.order == Order::none ? 0 : 1;
    std::vector<std::string> deeds;
    if (const int gone = units_before - battle.units(situation.side).size(); gone > 0)
        deeds.push_back("march " + counted(gone, "unit") + (gone == 1 ? " off for a banner" : " off for banners"));
    if (!attackers.empty()) deeds.push_back("attack with " + counted(attackers.size(), "unit"));
    if (ordered > attackers.size())
        deeds.push_back("improve the position of " +
                        counted(ordered - attackers.size(), deeds.empty() ? "unit" : "other"));
    if (deeds.empty()) return "It does little, but it clears your hand for a better card.";
    return "With it you could " + listed(deeds, "and") + " this turn.";
}

std::string attack_reason(Context& context, Action action) {
    const LeaderId leader = context.position.leader_in[action.to];
    if (leader != LeaderId::none && context.is_vital(leader))
        return context.set_up(leader).name + " is there, and his death wins the game.";
    if (!context.has_unit(action.to)) return "A leader on his own cannot hit back, and one sabre kills him.";
    const Unit& target = context.unit_in(action.to);
    if (context.bridge_to_seize(context.side).has(action.to)) return "It may drive the guard off the bridge.";
    if (target.blocks <= 2) {
        const Gain gain = gain_from(context, context.side, {context.number_of(target)});
        std::string prize =
            gain.banners == 1 ? ", and is worth a banner." : ", and is worth " + counted(gain.banners, "banner") + ".";
        if (gain.banners <= 0) prize = ", so this may finish it.";
        if (gain.wins)
            prize = gain.banners > 0 ? ", and its banner would win the game." : ", and its loss would win the game.";
        return "The target has only " + counted(target.blocks, "block") + prize;
    }
    if (rule_to_stand(context, target) || is_cornered(context, target))
        return "The target cannot retreat, so flags that it does not ignore cost it blocks.";
    if (action.verb == Verb::fire) return "Fire draws no battle back, and weakens the target for whatever follows.";
    return "The hits that it can expect are worth the risk of a battle back.";
}

std::string ride_reason(Context& context, Action action) {
    const LeaderId id = context.position.leader_in[action.from];
    if (!context.has_unit(action.to)) return "He is safer there, or nearer a unit that he can join.";
    const std::string joins = "He joins " + piece_at(context, action.to);
    if (context.set_up(id).free_order) return joins + ", which can then use his free order.";
    return joins + ", which may then ignore a flag.";
}

std::string declining_reason(const Context& context) {
    const Pending& decision = context.position.pending.back();
    if (std::holds_alternative<GiveOrders>(decision)) return "No other piece would gain from an order.";
    if (std::holds_alternative<MovePieces>(decision))
        return "The pieces that could still move do better where they are.";
    if (std::holds_alternative<Ambush>(decision)) return "This card promises them too little to spend a counter on.";
    if (std::holds_alternative<RewardScout>(decision)) return "A better card is worth more to you now than a counter.";
    if (std::holds_alternative<AddGuns>(decision)) return "The other guns do more by themselves.";
    if (std::holds_alternative<SwapFlankCards>(decision)) return "They are worth as much as what you might draw.";
    if (std::holds_alternative<TakeGround>(decision)) return "Taking the ground would gain less than it risks.";
    if (context.position.turn.step == Step::battles) return "Pressing on would gain less than it risks.";
    return "Nothing else on offer would help.";
}

}  // namespace

std::string reason_for(const Situation<Rules>& situation, Action action) {
    if (situation.offered.size() == 1) return "It is the only choice.";
    Knowledge known = situation.knowledge();
    Context context = recruit::context_of(situation.scenario, known);
    switch (action.verb) {
        case Verb::play: return card_reason(situation, action);
        case Verb::discard:
        case Verb::swap: return "It has the least use where your units now stand.";
        case Verb::order: return order_reason(context, action.from);
        case Verb::order_leader: return "With an order of his own he can ride to a better place.";
        case Verb::leave_square: return "Back in line it fights with all its dice, and you get its card back.";
        case Verb::section: return "The infantry there has most to gain from the march.";
        case Verb::single_order: return "One unit that can battle does more than four that only move.";
        case Verb::rally: return "Of your weakened units it has most need of a block.";
        case Verb::name: return "Sending " + piece_at(context, action.from) + " to the rear helps you most.";
        case Verb::move:
            return "It " + going_clause(context, known.position.unit_in[action.from], action.to, true) + ".";
        case Verb::ride: return ride_reason(context, action);
        case Verb::detach: return "The unit can then go without him, and he stays to help the others.";
        case Verb::fire:
        case Verb::melee: return attack_reason(context, action);
        case Verb::support: return "Its dice do more in this melee than in a shot of its own.";
        case Verb::stand:
            return "It takes the full attack, but if it holds it battles back with all its dice, and you keep your "
                   "cards.";
        case Verb::square:
            return context.type(context.unit(known.position.melee.defender)).battalion_mass
                       ? "A mass rolls first and holds the cavalry to one die, and costs no card."
                       : "A square rolls first and holds the cavalry to one die, which is worth a card.";
        case Verb::retire: return "Only cavalry faces hit as it retires, so it should lose fewer blocks.";
        case Verb::first_strike: return "Rolling first may weaken or drive off the attacker before he rolls.";
        case Verb::battle_back: return "The hits that it can expect are worth the ground that a flag might give away.";
        case Verb::decline: return "A flag would hand the attacker ground that is worth more than the hits.";
        case Verb::ignore:
            return action.value == 0 ? "It is better off falling back than holding that hex."
                                     : "Its ground is worth more than the safety of falling back.";
        case Verb::place:
        case Verb::retreat:
            return action.to == Hex::off ? "He takes no more part in the battle, but the enemy gains nothing by it."
                                         : "Of the hexes open to it, that is the safest and best placed.";
        case Verb::advance: return "It " + going_clause(context, known.position.melee.attacker, action.to, false) + ".";
        case Verb::reinforce: return "It is nearest the enemy, and will need the block soonest.";
        case Verb::raise: return "From there it can soon reach the fighting, without being exposed.";
        case Verb::entrench: return "The works then face the enemy's approach.";
        case Verb::end_turn:
            return std::ranges::any_of(situation.offered, [](Action other) { return other.from != Hex::off; })
                       ? "The attacks that are left would cost more than they gain."
                       : "There is nothing left to attack.";
        case Verb::demolish: return "What is left behind is worth less than being rid of the pursuit.";
        case Verb::guerrillas: return "This card could do them much good, and only a sabre would save it.";
        case Verb::take_counter:
            return "A counter can cost the enemy a whole turn, which is more than a choice of cards.";
        case Verb::done: break;
    }
    return declining_reason(context);
}

}  // namespace vedette::hex::veteran
