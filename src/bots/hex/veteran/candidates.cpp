#include <algorithm>

#include "bots/candidate.hpp"
#include "bots/hex/moves.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"
#include "bots/hex/weights.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Candidates;
using recruit::Context;

/// What is assumed to be lost by an action that the recruit has not priced.
constexpr double unpriced = 0.1;
/// The most banners that it is worth thinking of giving up with a bridge.
constexpr float most_to_strand = 3;
/// Nothing that the recruit prices this far below its choice is tried.
constexpr double too_far_behind = 1.2;
/// With less effort a rollout stops before the enemy's reply: too few samples of its dice would only mislead.
constexpr double effort_for_a_reply = 0.5;
/// The reply shows what the evaluator would miss, but its dice add noise.
constexpr double valued_before_the_reply = 0.5;
/// In banners.
constexpr double prior_error = 0.15;

/// The simulated actions that a veteran may spend on one decision, by its kind.
double budget_for(const Pending& decision) {
    if (std::holds_alternative<PlayCard>(decision)) return 9000;
    if (std::holds_alternative<MovePieces>(decision)) return 4500;
    if (std::holds_alternative<GiveOrders>(decision)) return 3600;
    if (std::holds_alternative<FightBattles>(decision)) return 1800;
    return 1200;
}

/// More candidates pay only with the work to tell them apart.
std::size_t width_for(double effort) {
    if (effort < 2) return 6;
    return effort < 10 ? 8 : 12;
}

/// Where the piece that the recruit would move next might go instead. The other pieces come up in their turn, except
/// those that it would leave standing, which come up when it is done.
Candidates other_moves(Context& context, const Actions& offered, Action choice) {
    Candidates moves{{{Verb::done}, 0}};
    Action last;
    int pieces = 0;
    for (const Action action : offered) {
        if (action.verb == last.verb && action.from == last.from) continue;
        last = action;
        if (action.verb != Verb::move && action.verb != Verb::ride) continue;
        ++pieces;
        if (choice.verb != Verb::done && action.from != choice.from) continue;
        const Candidates its = recruit::moves_from(context, action.verb, action.from);
        moves.insert(moves.end(), its.begin(), its.end());
    }
    // Being done would stop the others too.
    if (choice.verb != Verb::done && pieces > 1) moves.erase(moves.begin());
    return moves;
}

/// An order that can still be given after the recruit's is no alternative to it, unless it needs a second order too:
/// a unit behind the bridge's guard can cross only if the guard is ordered on.
void drop_orders_that_can_wait(const Context& context, Action choice, Candidates& orders) {
    if (choice.verb != Verb::order && choice.verb != Verb::order_leader) return;
    Position after = context.position;
    Actions offered;
    Chance unused(Key{});
    Rules::apply(context.scenario, after, choice, unused, nullptr, offered);
    const HexSet waiting = recruit::waiting_to_cross(context);
    std::erase_if(orders, [&](const auto& order) {
        return order.action.verb == Verb::done || (offered.contains(order.action) && !waiting.has(order.action.from));
    });
}

Candidates all_offered(const Actions& offered, Action choice) {
    Candidates all;
    for (const Action action : offered) all.push_back({action, action == choice ? 0 : -unpriced});
    return all;
}

Candidates candidates_for(const Situation<Rules>& situation, std::size_t most) {
    const Actions& offered = situation.offered;
    if (offered.size() == 1) return {{offered[0]}};
    Knowledge known = situation.knowledge();
    const Pending decision = known.position.pending.back();
    Context context = recruit::context_of(situation.scenario, known);
    Candidates others;
    context.notes = &others;
    const Action choice = recruit::answer(context, offered);

    if (std::holds_alternative<MovePieces>(decision)) {
        others = other_moves(context, offered, choice);
    } else if (std::holds_alternative<GiveOrders>(decision)) {
        drop_orders_that_can_wait(context, choice, others);
    } else if (std::holds_alternative<FightBattles>(decision)) {
        for (auto& [action, prior, memo] : others) {
            // That bonus is for the sequence, and is no part of the shot's worth.
            const bool musketry =
                action.verb == Verb::fire && context.type(context.unit_in(action.from)).arm == Arm::infantry;
            if (musketry) prior -= recruit::weight::fire_first;
        }
        const Action demolish{Verb::demolish};
        if (choice.verb == Verb::end_turn && offered.contains(demolish) && context.bridge_stake <= most_to_strand)
            others.push_back({demolish, -3 * unpriced});
    } else if (decisions::is_one_of<AddGuns, ScoutDiscard, RewardScout>(decision)) {
        others = all_offered(offered, choice);
    }

    rank_by(others, &Candidate<Action>::prior);
    const auto own = std::ranges::find(others, choice, &Candidate<Action>::action);
    const double level = others.empty() ? 0 : own == others.end() ? others[0].prior + (unpriced / 2) : own->prior;
    Candidates chosen{{choice, 0}};
    for (const auto& [action, prior, memo] : others) {
        if (chosen.size() == most || prior < level - too_far_behind) break;
        if (std::ranges::count(chosen, action, &Candidate<Action>::action) > 0) continue;
        chosen.push_back({action, std::min(0.0, prior - level)});
    }
    return chosen;
}

}  // namespace

Shortlist<Action> shortlist_for(const Situation<Rules>& situation) {
    return {.candidates = candidates_for(situation, width_for(situation.effort)),
            .budget = budget_for(situation.knowledge().position.pending.back()) * situation.effort,
            .horizon = situation.effort < effort_for_a_reply ? 1 : 2,
            .early_share = valued_before_the_reply,
            .prior_error = prior_error};
}

}  // namespace vedette::hex::veteran
