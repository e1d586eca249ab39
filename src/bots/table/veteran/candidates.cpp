#include "bots/candidate.hpp"
#include "bots/table/attacks.hpp"
#include "bots/table/division_orders.hpp"
#include "bots/table/estimates.hpp"
#include "bots/table/script.hpp"
#include "bots/table/veteran/parts.hpp"

namespace vedette::table::veteran {
namespace {

using script::ArmyPlan;
using script::Context;
using script::DivisionSummary;

// Shares of a turn's budget.
constexpr double for_orders = 0.5;
constexpr double for_schemes = 0.2;
constexpr double for_charges = 0.25;
constexpr double for_a_reaction = 0.03;
constexpr double for_initiative = 0.06;
/// The scheme is reconsidered once in so many turns, and tried out so far ahead.
constexpr int scheme_stands_for = 5;
constexpr int scheme_horizon = 8;
/// A division is not reconsidered with fewer rollouts than this, if others can wait their turn.
constexpr double rollouts_for_a_division = 60;
/// A charge that the script thinks this much too good or too bad is not searched.
constexpr double obvious_charge = 0.7;

/// The actions that the veteran may simulate in a turn. Each takes longer on a crowded table, and tells it less.
double turn_budget(const Scenario& scenario, double effort) {
    return effort * 800'000 / (24 + scenario.units.ids().size());
}

/// The turns to play out: to the end if that is not much further, since the result is surer than any forecast.
int horizon(const Battle& battle, int turns) {
    return script::turns_left(battle) <= turns + 1 ? script::turns_left(battle) : turns;
}

/// A change of plan is made by remembering it, along with the first action that follows from it.
template <class FirstAction>
std::vector<Candidate<Action>> changes_of_plan(const Context& context, const Memory& memory,
                                               const std::vector<Candidate<Memo>>& changes, FirstAction first_action) {
    std::vector<Candidate<Action>> candidates{{first_action(ArmyPlan(context, memory))}};
    for (const Candidate<Memo>& change : changes) {
        candidates.push_back(
            {first_action(ArmyPlan(context, with_memos(memory, {change.action}))), change.prior, {change.action}});
    }
    return candidates;
}

/// At the start of the set-up, and every few turns before any division is ordered.
std::optional<Shortlist<Action>> which_scheme(const Situation<Rules>& situation, const Context& context) {
    const bool deploying = context.position.turn.phase == Phase::deployment;
    const bool due = deploying || context.position.turn.number % scheme_stands_for == 0;
    const auto waiting = script::waiting_for_orders(context, {});
    const Memory memory = situation.memory();
    // A small army's plan is no more than its divisions' missions, and a hint has no plan to change.
    if (!due || !context.staff(context.side).divisions_ordered.empty() || waiting.empty() ||
        can_afford_skill(context.scenario) || memory[script::slot::whim] == 0)
        return std::nullopt;
    const auto first_action = [&](const ArmyPlan& plan) {
        return deploying ? script::next_deployment(context, plan)
                         : script::order_for(context, plan.missions(), *waiting[0]);
    };
    return Shortlist<Action>{changes_of_plan(context, memory, ArmyPlan(context, memory).other_schemes(), first_action),
                             for_schemes * scheme_stands_for * turn_budget(context.scenario, situation.effort),
                             horizon(context, scheme_horizon), 0, 1};
}

std::optional<Shortlist<Action>> which_mission(const Situation<Rules>& situation, const Context& context) {
    const ArmyPlan plan(context, situation.memory());
    situation.remember(plan.memory());
    const auto& divisions = context.divisions;
    const bool small = can_afford_skill(context.scenario);
    const double budget = (for_orders + (small ? for_schemes : 0)) * turn_budget(context.scenario, situation.effort);
    const double actions_a_turn = 6 + ((small ? 0.9 : 0.5) * context.scenario.units.ids().size());
    const double turns_for_each =
        budget / (rollouts_for_a_division * actions_a_turn * static_cast<double>(divisions.size()));
    // In a small battle a few objectives are everything, and a forecast tells little of who will end up with them.
    const bool deep = small || turns_for_each > 25;
    const int turns = horizon(context, deep ? 7 : (turns_for_each > 5 ? 4 : 3));
    const auto affordable = static_cast<std::size_t>(budget / (rollouts_for_a_division * actions_a_turn * turns));
    const std::size_t reconsidered = std::max<std::size_t>(1, std::min(affordable, divisions.size()));
    for (const DivisionSummary* division : script::waiting_for_orders(context, {})) {
        const auto its_order = [&](const ArmyPlan& under) {
            return script::order_for(context, under.missions(), *division);
        };
        const auto place = static_cast<std::size_t>(division - divisions.data());
        if ((place + (reconsidered * context.position.turn.number)) % divisions.size() < reconsidered) {
            if (const auto changes = plan.other_missions(*division); !changes.empty()) {
                return Shortlist<Action>{changes_of_plan(context, plan.memory(), changes, its_order),
                                         budget / static_cast<double>(reconsidered), turns, small ? 0.2 : 0.5};
            }
        }
        if (const Action order = its_order(plan); script::is_a_change(context, *division, order))
            return Shortlist<Action>{{{order}}};
    }
    return std::nullopt;
}

/// To decline is to cancel the unit's orders, which leaves it free to move.
std::optional<Shortlist<Action>> which_charge(const Battle& battle, Side side, double effort) {
    auto charges = script::priced_charges(battle, side);
    std::erase_if(charges, [&](const Candidate<Action>& charge) {
        return battle.staff(side).goals[battle.set_up(charge.action.unit).division].given;
    });
    if (charges.empty() || std::abs(charges[0].prior) > obvious_charge) return std::nullopt;
    const UnitId unit = charges[0].action.unit;
    Shortlist<Action> shortlist{
        .candidates = {{{Verb::cancel, unit}}}, .horizon = horizon(battle, 2), .prior_error = 0.3};
    for (const Candidate<Action>& charge : charges) {
        if (charge.action.unit == unit && charge.prior > -obvious_charge) shortlist.candidates.push_back(charge);
    }
    rank_by(shortlist.candidates, &Candidate<Action>::prior);
    Units able;
    for (const Clash& open : battle.staff(side).may_charge) able.add(open.unit);
    shortlist.budget = for_charges * turn_budget(battle.scenario, effort) / able.size();
    return shortlist;
}

Shortlist<Action> which_offer(const Battle& battle, const Actions& offered, const Action& usual, double budget) {
    const auto* follow_up = std::get_if<FollowUp>(&battle.position.pending.back());
    const double unusual = follow_up != nullptr && follow_up->ground.area != AreaId::none ? -0.8 : -0.15;
    Shortlist<Action> shortlist{{{usual}}, budget, horizon(battle, 2), 0.3};
    for (const Action& action : offered) {
        if (action != usual) shortlist.candidates.push_back({action, unusual});
    }
    return shortlist;
}

}  // namespace

bool can_afford_skill(const Scenario& scenario) {
    constexpr int most_units = 48;
    return scenario.units.ids().size() <= most_units;
}

Shortlist<Action> shortlist_for(const Situation<Rules>& situation) {
    const Knowledge known = situation.knowledge();
    const Battle battle{situation.scenario, known.position};
    const Side side = situation.side;
    const Pending& decision = known.position.pending.back();
    const double budget = turn_budget(situation.scenario, situation.effort);
    const bool deploying = std::holds_alternative<Deploy>(decision);
    if (deploying && !battle.staff(side).asks) return {{{{.verb = Verb::ask, .on = true}}}};
    const bool plotting = std::holds_alternative<Plot>(decision) && battle.staff(side).plots.size() < max_plots;
    if (deploying || (plotting && script::is_time_for_orders(known.position, side))) {
        const Context context(battle, side);
        if (auto shortlist = which_scheme(situation, context)) return *shortlist;
        if (auto shortlist = deploying ? std::nullopt : which_mission(situation, context)) return *shortlist;
    }
    const Action usual = script::next_action(situation, {});
    if (plotting && usual.verb != Verb::post) {
        if (auto shortlist = which_charge(battle, side, situation.effort)) return *shortlist;
    }
    if (std::holds_alternative<MeetCharge>(decision) || std::holds_alternative<FollowUp>(decision))
        return which_offer(battle, situation.offered, usual, for_a_reaction * budget);
    if (std::holds_alternative<ChooseInitiative>(decision) && !battle.foes(side).empty())
        return which_offer(battle, situation.offered, usual, for_initiative * budget);
    return {{{usual}}};
}

}  // namespace vedette::table::veteran
