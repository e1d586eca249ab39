#include "bots/hex/moves.hpp"
#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"
#include "bots/hex/veteran/stakes_in_words.hpp"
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
constexpr int near_an_objective = 4;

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
        return gain.banners > 0 ? "marches off for " + towards_victory(context, context.side, gain.banners)
                                : "marches off, as your goals ask";
    }
    if (context.bridge_to_seize(context.side).has(to)) {
        const Stranded lost = stranded(context);
        return "brings the bridge down and strands " + counted(lost.units.size(), "enemy unit") +
               (lost.fatal ? ", which wins the game" : "");
    }
    if (context.bridge_to_seize(context.enemy).has(to)) return "holds the bridge, so that the enemy cannot seize it";
    for (const Objective& objective : context.scenario.objectives) {
        if (objective.hexes.has(to) && !objective.hexes.has(unit.hex) && is_at_stake(context, objective))
            return "occupies " + ground_words(context, objective);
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
        gains.emplace_back("gets nearer to scoring by an exit");
    for (const Objective& objective : context.scenario.objectives) {
        const recruit::Steps steps_to(objective.hexes, context.map().passable);
        if (gains.empty() && is_at_stake(context, objective) && steps_to[to] < steps_to[before.hex] &&
            steps_to[to] <= near_an_objective)
            gains.push_back("comes within " + counted(steps_to[to], "hex", "hexes") + " of " +
                            ground_words(context, objective));
    }
    if (const Hex target = may_attack ? likely_target(context, unit) : Hex::off; target != Hex::off)
        gains.push_back("can then attack " + target_words(context, target));
    if (recruit::danger(context, unit, context.stake(unit)) < danger_before - noticeable)
        gains.push_back("is less exposed to the enemy's next turn" +
                        (unit.blocks <= 2 ? if_lost(context, to, ", which matters since ") : ""));
    if (context.terrain(to).cover.fire_into[Arm::infantry] > 0 && context.type(unit).arm != Arm::cavalry)
        gains.push_back("has the cover of the " + lower_case(context.terrain(to).label));
    if (friends(to) >= friends_for_support && friends_before < friends_for_support)
        gains.emplace_back("has the support of two friends, which lets it ignore a flag");
    if (!gains.empty()) return gains.size() == 1 ? gains[0] : gains[0] + ". It " + gains[1];
    return context.to_enemy()[to] < context.to_enemy()[before.hex]
               ? "closes with the enemy, so that a later card can attack" +
                     std::string(context.scenario.scores_for_units[context.side] ? " for banners" : "")
               : "stands where a later card can make more use of it";
}

std::string order_reason(Context& context, Hex hex, const TurnPlan& plan) {
    const UnitId id = context.position.unit_in[hex];
    context.board.units[id].turn = {.order = Order::card};
    const auto move = std::ranges::find_if(
        plan.actions, [&](Action action) { return action.verb == Verb::move && action.from == hex; });
    if (move != plan.actions.end() && move->to == Hex::off)
        return "With an order it " + going_clause(context, id, move->to, true) + ".";
    if (move != plan.actions.end()) {
        if (!reach_of(context, context.unit(id)).ends().has(move->to))
            return "It could go to " + name_of(move->to) + ", say, once the others have made room.";
        return "With an order it has a use: at " + name_of(move->to) + ", say, it " +
               going_clause(context, id, move->to, true) + ".";
    }
    if (const Hex target = likely_target(context, context.unit(id)); target != Hex::off)
        return "From where it stands it can attack " + target_words(context, target) + ".";
    return context.unit(id).square ? "A square needs an order to re-form line."
                                   : "No other piece has a better use for the order.";
}

/// What the plan's moves and attacks would do for the goals, as a sentence. It may be blank.
std::string purpose_of(const Context& before, Position after) {
    const Context context(before.scenario, after, before.side, before.hands);
    for (const Objective& objective : context.scenario.objectives) {
        const auto held_in = [&](const Context& when) { return (objective.hexes & when.units(when.side)).size(); };
        if (is_at_stake(before, objective) && held_in(context) > held_in(before))
            return " It puts troops on " + ground_words(before, objective) + ".";
    }
    Actions offered;
    Rules::offer(context.scenario, after, offered);
    Best<Hex> weakest{Hex::off};
    for (const Action action : offered) {
        if (action.to != Hex::off) weakest.consider(action.to, -context.unit_in(action.to).blocks);
    }
    return weakest.choice == Hex::off ? "" : " The weakest target is " + target_words(context, weakest.choice) + ".";
}

std::string card_reason(const Situation<Rules>& situation, const Judge& judge, Context& battle, Action card) {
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
    const TurnPlan plan = plan_after(situation, judge, card);
    const Position position = after_moves(situation, {card, 0, memos_for(plan, card, battle.position)});
    const Battle after{situation.scenario, position};
    if (after.over())
        return position.ending->winner == situation.side ? "Its orders can win the game this turn."
                                                         : "Nothing can save the battle.";
    Actions offered;
    Rules::offer(situation.scenario, position, offered);
    HexSet attackers;
    for (const Action action : offered) attackers.add(action.from);
    const int moved = (after.units(situation.side) - battle.units(situation.side) - attackers).size();
    const int banners = banners_of(after, situation.side) - banners_of(battle, situation.side);
    std::vector<std::string> deeds;
    if (const int gone = battle.units(situation.side).size() - after.units(situation.side).size(); gone > 0)
        deeds.push_back("march " + counted(gone, "unit") + " off" +
                        (banners > 0 ? " for " + counted(banners, "banner") : ""));
    if (!attackers.empty()) deeds.push_back("attack with " + counted(attackers.size(), "unit"));
    if (moved > 0) deeds.push_back("improve the position of " + counted(moved, deeds.empty() ? "unit" : "other"));
    if (deeds.empty()) return "It does little, but it clears your hand for a better card.";
    std::string purpose = purpose_of(battle, position);
    if (const auto move = std::ranges::find(plan.actions, Verb::move, &Action::verb);
        purpose.empty() && move != plan.actions.end() && move->to != Hex::off && !battle.has_unit(move->to) &&
        !battle.has_leader(move->to)) {
        purpose = " By going to " + name_of(move->to) + ", " + piece_at(battle, move->from) + " ";
        purpose += going_clause(battle, battle.position.unit_in[move->from], move->to, false) + ".";
    }
    return "With it you could " + listed(deeds, "and") + " this turn." + purpose;
}

std::string attack_reason(Context& context, Action action) {
    const LeaderId leader = context.position.leader_in[action.to];
    if (leader != LeaderId::none && context.is_vital(leader))
        return context.set_up(leader).name + " is there, and his death wins the game.";
    if (!context.has_unit(action.to))
        return "A leader on his own cannot hit back, and one sabre kills him" + if_lost(context, action.to) + ".";
    const Unit& target = context.unit_in(action.to);
    if (context.bridge_to_seize(context.side).has(action.to)) return "It may drive the guard off the bridge.";
    for (const Objective& objective : context.scenario.objectives) {
        if (objective.hexes.has(action.to) && is_at_stake(context, objective) && target.blocks > 1)
            return "It may drive the enemy off " + ground_words(context, objective) + ".";
    }
    std::string stake = (target.blocks <= 2 ? "The target has only " : "The target has ") +
                        counted(target.blocks, "block") + if_lost(context, action.to) + ".";
    if (target.blocks <= 2) return stake;
    if (rule_to_stand(context, target) || is_cornered(context, target))
        return stake + " It cannot retreat, so flags that it does not ignore cost it blocks.";
    return stake + (action.verb == Verb::fire ? " Fire wears it down, and draws no battle back."
                                              : " The hits to expect are worth the risk of a battle back.");
}

std::string ride_reason(Context& context, Action action) {
    const LeaderId id = context.position.leader_in[action.from];
    if (action.to == Hex::off) return "He leaves the field, where the enemy can no longer score by his death.";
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

std::string reason_for(const Situation<Rules>& situation, const Judge& judge, Action action) {
    if (situation.offered.size() == 1) return "It is the only choice.";
    Knowledge known = situation.knowledge();
    Context context = recruit::context_of(situation.scenario, known);
    switch (action.verb) {
        case Verb::play: return card_reason(situation, judge, context, action);
        case Verb::discard:
        case Verb::swap: return "It has the least use where your units now stand.";
        case Verb::order: return order_reason(context, action.from, plan_after(situation, judge, action));
        case Verb::order_leader: return "With an order of his own he can ride to a better place.";
        case Verb::leave_square: return "Back in line it fights with all its dice, and you get its card back.";
        case Verb::section: return "The infantry there has most to gain from the march.";
        case Verb::single_order: return "One unit that can battle does more than four that only move.";
        case Verb::rally: return "Of your weakened units it has most need of a block.";
        case Verb::name: return "Sending " + piece_at(context, action.from) + " to the rear helps you most.";
        case Verb::move:
            // A player may give a piece its order by moving it.
            if (Unit& unit = context.board.units[known.position.unit_in[action.from]]; unit.turn.order == Order::none)
                unit.turn.order = Order::card;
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
            return action == situation.offered[0]
                       ? "Its ground is worth more than the safety of falling back."
                       : "It is better off further back, though it could have given less ground.";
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
