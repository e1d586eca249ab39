#include <algorithm>

#include "bots/area/script.hpp"
#include "bots/area/veteran/parts.hpp"

namespace vedette::area::veteran {
namespace {

using recruit::Plan;
using recruit::Scheme;

constexpr double budget_for_a_review = 12000;
/// In activations: about a turn of a large battle.
constexpr int review_horizon = 12;
/// In victory points: what a change of scheme must promise, and how much schemes are likely to differ.
constexpr double cost_of_a_change = 0.25;
constexpr double scheme_error = 0.6;

bool are_alike(const Plan& a, const Plan& b) {
    return a.missions.values == b.missions.values && a.main_effort == b.main_effort;
}

}  // namespace

bool is_time_to_review(const recruit::Context& context) {
    const Position& position = context.position;
    return std::holds_alternative<ChooseForce>(position.pending.back()) && position.turn.number % 2 == 1 &&
           position.turn.number < context.scenario.turns && context.scenario.armies[context.side].plan.empty() &&
           !position.turn.activated.meets(context.scenario.pieces_of[context.side]);
}

Shortlist<Action> schemes_for(recruit::Context& context, const Actions& offered, double effort) {
    Shortlist<Action> shortlist{.candidates = {{recruit::choose(context, offered)}},
                                .budget = effort * budget_for_a_review,
                                .horizon = review_horizon,
                                .prior_error = scheme_error};
    std::vector<Plan> plans{context.plan};
    const Scheme own = context.plan.scheme;
    for (int number = 0; number < Scheme::count; ++number) {
        const Scheme other{number};
        if ((other.wing() == own.wing()) == (other.temper() == own.temper())) continue;
        context.plan = recruit::draw_up(context, other);
        if (std::ranges::any_of(plans, [&](const Plan& plan) { return are_alike(plan, context.plan); })) continue;
        plans.push_back(context.plan);
        shortlist.candidates.push_back({recruit::choose(context, offered), -cost_of_a_change, {adopting(other)}});
    }
    context.plan = plans[0];
    return shortlist;
}

}  // namespace vedette::area::veteran
