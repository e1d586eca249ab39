#include "bots/hex/veteran/candidates.hpp"

#include <algorithm>

#include "bots/hex/bridge.hpp"
#include "bots/hex/manoeuvre.hpp"
#include "bots/hex/recruit.hpp"
#include "bots/hex/weights.hpp"
#include "bots/ranking.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Candidates;
using recruit::Outlook;

/// What is assumed to be lost by an action that the recruit has not priced.
constexpr double unpriced = 0.1;
/// The most banners that it is worth thinking of giving up with a bridge.
constexpr float most_to_strand = 3;
/// Nothing that the recruit prices this far below its choice is tried.
constexpr double beyond_doubt = 1.2;

/// Where the piece that the recruit would move next might go instead. The other pieces come up in their turn, except
/// those that it would leave standing, which come up when it is done.
Candidates other_moves(Outlook& outlook, const Actions& offered, Action choice) {
    Candidates moves{{{Verb::done}, 0}};
    Action last;
    int pieces = 0;
    for (const Action action : offered) {
        if (action.verb == last.verb && action.from == last.from) continue;
        last = action;
        if (action.verb != Verb::move && action.verb != Verb::ride) continue;
        ++pieces;
        if (choice.verb != Verb::done && action.from != choice.from) continue;
        const Candidates its = recruit::moves_from(outlook, action.verb, action.from);
        moves.insert(moves.end(), its.begin(), its.end());
    }
    // Being done would stop the others too.
    if (choice.verb != Verb::done && pieces > 1) moves.erase(moves.begin());
    return moves;
}

/// An order that can still be given after the recruit's is no alternative to it, unless it needs a second order too:
/// a unit behind the bridge's guard can cross only if the guard is ordered on.
void drop_orders_that_can_wait(const Outlook& outlook, Action choice, Candidates& orders) {
    if (choice.verb != Verb::order && choice.verb != Verb::order_leader) return;
    Position after = outlook.position;
    Actions offered;
    Chance unused(Key{});
    Rules::apply(outlook.scenario, after, choice, unused, nullptr, offered);
    const HexSet waiting = recruit::waiting_to_cross(outlook);
    std::erase_if(orders, [&](const auto& order) {
        return order.action.verb == Verb::done || (offered.contains(order.action) && !waiting.has(order.action.from));
    });
}

Candidates all_offered(const Actions& offered, Action choice) {
    Candidates all;
    for (const Action action : offered) all.push_back({action, action == choice ? 0 : -unpriced});
    return all;
}

}  // namespace

Candidates candidates_for(const Situation<Rules>& situation, std::size_t most) {
    const Actions& offered = situation.offered;
    if (offered.size() == 1) return {{offered[0]}};
    Knowledge known = situation.knowledge();
    const Pending decision = known.position.pending.back();
    Outlook outlook = recruit::outlook_of(situation.scenario, known);
    Candidates others;
    outlook.notes = &others;
    const Action choice = recruit::answer(outlook, offered);

    if (std::holds_alternative<MovePieces>(decision)) {
        others = other_moves(outlook, offered, choice);
    } else if (std::holds_alternative<GiveOrders>(decision)) {
        drop_orders_that_can_wait(outlook, choice, others);
    } else if (std::holds_alternative<FightBattles>(decision)) {
        for (auto& [action, prior] : others) {
            // That bonus is for the sequence, and is no part of the shot's worth.
            const bool musketry =
                action.verb == Verb::fire && outlook.type(outlook.unit_in(action.from)).arm == Arm::infantry;
            if (musketry) prior -= recruit::weight::fire_first;
        }
        const Action demolish{Verb::demolish};
        if (choice.verb == Verb::end_turn && offered.contains(demolish) && outlook.bridge_stake <= most_to_strand)
            others.push_back({demolish, -3 * unpriced});
    } else if (std::holds_alternative<AddGuns>(decision) || choice.verb == Verb::discard) {
        others = all_offered(offered, choice);
    }

    rank_by(others, &Candidate<Action>::prior);
    const auto own = std::ranges::find(others, choice, &Candidate<Action>::action);
    const double level = others.empty() ? 0 : own == others.end() ? others[0].prior + (unpriced / 2) : own->prior;
    Candidates chosen{{choice, 0}};
    for (const auto& [action, prior] : others) {
        if (chosen.size() == most || prior < level - beyond_doubt) break;
        if (std::ranges::count(chosen, action, &Candidate<Action>::action) > 0) continue;
        chosen.push_back({action, std::min(0.0, prior - level)});
    }
    return chosen;
}

}  // namespace vedette::hex::veteran
