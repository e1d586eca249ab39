#include <algorithm>

#include "bots/candidate.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"
#include "bots/hex/weights.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Candidates;
using recruit::Context;

/// What is assumed to be lost by an action that the recruit has not priced, in banners.
constexpr double unpriced = 0.1;
/// The most banners that it is worth thinking of giving up with a bridge.
constexpr float most_to_strand = 3;
/// One of the script's banners in the evaluator's points, in an even battle.
constexpr double points_to_a_banner = 3;

// Simulated actions, for a veteran.
constexpr double budget_for_a_card = 22000;
constexpr double budget_for_a_step = 8000;
constexpr double budget_in_battle = 1800;
/// With less, too few rollouts could be played to overrule the network.
constexpr double least_budget = 600;
/// A plan that the network puts so far behind the best is not played out.
constexpr double too_far_behind = 2;
/// How far the network's value of a plan, or the script's of anything else, is likely to be out.
constexpr double prior_error = 0.5;

/// More candidates, and longer rollouts, pay only with the work to tell them apart.
struct Scope {
    Width width;
    std::size_t candidates;
    /// In turns of either side, for plans; in battle it is fewer. The side's own next turn tells most, since it
    /// shows what the cards that are kept can do.
    int horizon;
};

Scope scope_for(double effort) {
    if (effort < 0.1) return {{}, 4, 2};
    if (effort < 3) return {{.moves = 16, .pieces = 4, .places = 3, .beam = 2, .polished = 2, .rolls = 2}, 10, 3};
    return {{.moves = board_hexes, .pieces = 8, .places = 6, .beam = 4, .polished = 8, .rolls = 8}, 18, 5};
}

/// Among plans that it thinks alike the network is a poor judge, so the script's and the best of each card go first.
void put_variety_first(std::vector<TurnPlan>& plans) {
    CardSet cards;
    auto next = plans.begin();
    for (auto plan = plans.begin(); plan != plans.end(); ++plan) {
        const bool plays = !plan->actions.empty() && plan->actions[0].verb == Verb::play;
        const bool novel = plays && !cards.has(plan->actions[0].card());
        if (plays) cards.add(plan->actions[0].card());
        if (novel || plan->scripted || plan == plans.begin()) std::rotate(next++, plan, plan + 1);
    }
}

Candidate<Action> candidate_of(const TurnPlan& plan, const Situation<Rules>& situation, const Position& position) {
    const Action first = plan.first_of(situation.offered);
    return {first, plan.value, memos_for(plan, first, position)};
}

/// A plan is made as the card is chosen. Each of its orders and moves is then questioned as it comes up.
Shortlist<Action> among_plans(const Situation<Rules>& situation, const Position& position, const Judge& judge) {
    const Scope scope = scope_for(situation.effort);
    const std::optional<TurnPlan> in_hand = remembered_plan(situation.memory(), position);
    const double budget = situation.effort * (in_hand ? budget_for_a_step : budget_for_a_card);
    std::vector<TurnPlan> plans;
    if (!in_hand) {
        plans = plans_for(situation, judge, scope.width);
    } else if (budget >= least_budget && situation.offered.size() > 1) {
        plans = variants_of(*in_hand, situation, judge, scope.width);
    }
    if (plans.empty()) return {{candidate_of(in_hand.value(), situation, position)}};
    if (budget >= least_budget) put_variety_first(plans);
    Shortlist<Action> shortlist{.budget = budget, .horizon = scope.horizon, .prior_error = prior_error};
    for (const TurnPlan& plan : plans) {
        if (shortlist.candidates.size() < scope.candidates && plan.value >= plans[0].value - too_far_behind)
            shortlist.candidates.push_back(candidate_of(plan, situation, position));
    }
    return shortlist;
}

/// The script's choice, and the others that it priced or that are offered, in the evaluator's points.
Candidates scripts_candidates(const Situation<Rules>& situation, Knowledge known) {
    const Actions& offered = situation.offered;
    const Pending decision = known.position.pending.back();
    Context context = recruit::context_of(situation.scenario, known);
    Candidates others;
    context.notes = &others;
    const Action choice = recruit::answer(context, offered);

    if (std::holds_alternative<FightBattles>(decision)) {
        for (auto& [action, prior, memos] : others) {
            // That bonus is for the sequence, and is no part of the shot's worth.
            const bool musketry =
                action.verb == Verb::fire && context.type(context.unit_in(action.from)).arm == Arm::infantry;
            if (musketry) prior -= recruit::weight::fire_first;
            prior = std::max(prior, -unpriced);
        }
        const Action demolish{Verb::demolish};
        if (choice.verb == Verb::end_turn && offered.contains(demolish) && context.bridge_stake <= most_to_strand)
            others.push_back({demolish, -3 * unpriced});
    } else if (others.empty() && !decisions::is_one_of<AssignMuster>(decision)) {
        for (const Action action : offered) others.push_back({action, action == choice ? 0 : -unpriced});
    }

    rank_by(others, &Candidate<Action>::prior);
    const auto own = std::ranges::find(others, choice, &Candidate<Action>::action);
    const double level = others.empty() ? 0 : own == others.end() ? others[0].prior + (unpriced / 2) : own->prior;
    Candidates chosen{{choice, 0}};
    for (const auto& [action, prior, memos] : others) {
        if (chosen.size() == scope_for(situation.effort).candidates) break;
        if (std::ranges::count(chosen, action, &Candidate<Action>::action) > 0) continue;
        chosen.push_back({action, points_to_a_banner * std::min(0.0, prior - level)});
    }
    return chosen;
}

}  // namespace

Shortlist<Action> shortlist_for(const Situation<Rules>& situation, const Judge& judge) {
    const Knowledge known = situation.knowledge();
    if (is_planned(known.position)) return among_plans(situation, known.position, judge);
    if (situation.offered.size() == 1) return {{{situation.offered[0]}}};
    return {.candidates = scripts_candidates(situation, known),
            .budget = situation.effort * budget_in_battle,
            .horizon = std::min(3, scope_for(situation.effort).horizon - 1),
            .prior_error = prior_error};
}

Action rollout_choice(const Situation<Rules>& situation) {
    if (situation.offered.size() == 1) return situation.offered[0];
    Knowledge known = situation.knowledge();
    if (const auto plan = remembered_plan(situation.memory(), known.position)) return plan->first_of(situation.offered);
    Context context = recruit::context_of(situation.scenario, known);
    return recruit::answer(context, situation.offered);
}

TurnPlan plan_after(const Situation<Rules>& situation, const Judge& judge, Action first) {
    Actions only;
    only.push_back(first);
    return plans_for(situation.among(only), judge, scope_for(situation.effort).width)[0];
}

std::optional<std::array<Candidate<Action>, 2>> rival_plans(const Situation<Rules>& situation, const Judge& judge,
                                                            Action played) {
    const Position position = situation.knowledge().position;
    if (!is_planned(position)) return std::nullopt;
    const std::vector<TurnPlan> plans = plans_for(situation, judge, scope_for(situation.effort).width);
    const Candidate<Action> best = candidate_of(plans[0], situation, position);
    if (best.action == played) return {{best, best}};
    TurnPlan own = plan_after(situation, judge, played);
    // Orders may be given in any sequence.
    for (const TurnPlan& plan : plans) {
        if (played.verb == Verb::order && plan.value > own.value && std::ranges::count(plan.actions, played) > 0)
            own = plan;
    }
    return {{best, {played, own.value, memos_for(own, played, position)}}};
}

}  // namespace vedette::hex::veteran
