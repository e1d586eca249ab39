#include "bots/table/script.hpp"

#include "bots/table/attacks.hpp"
#include "bots/table/division_orders.hpp"
#include "bots/table/generals.hpp"
#include "bots/table/unit_moves.hpp"
#include "rules/table/delegation.hpp"

namespace vedette::table::script {
namespace {

ArmyPlan plan_in(const Situation<Rules>& situation, const Context& context) {
    ArmyPlan plan(context, situation.memory());
    situation.remember(plan.memory());
    return plan;
}

std::optional<Action> next_command(const Situation<Rules>& situation, const Context& context, const Method& method) {
    const ArmyPlan plan = plan_in(situation, context);
    for (const DivisionSummary* division : waiting_for_orders(context, method)) {
        if (const Action order = order_for(context, plan.missions(), *division); is_a_change(context, *division, order))
            return order;
    }
    return new_post(context);
}

Action next_plot(const Situation<Rules>& situation, const Position& known, const Method& method) {
    const Side side = situation.side;
    if (method.in_sequence ? is_time_for_orders(known, side) : known.turn.phase == Phase::charges) {
        if (const auto order = next_command(situation, Context({situation.scenario, known}, side), method))
            return *order;
    }
    const Divisions theirs = delegated({situation.scenario, known}, side);
    if (const auto order =
            next_unit_order(situation.scenario, known, side, situation.scenario.divisions_of[side] - theirs, method))
        return *order;
    // It may be standing in for a player who has left some troops to their generals.
    auto action = theirs.empty() ? std::nullopt : generals_action(situation);
    if (action) action->by_general = true;
    return action.value_or(Action{Verb::done});
}

}  // namespace

bool is_time_for_orders(const Position& position, Side side) {
    return position.turn.phase == Phase::charges && position.staffs[side].units_ordered.empty();
}

std::vector<const DivisionSummary*> waiting_for_orders(const Context& context, const Method& method) {
    std::vector<const DivisionSummary*> divisions;
    for (const DivisionSummary& division : context.divisions) {
        if (context.staff(context.side).goals[division.id].given != method.as_generals) continue;
        if (context.staff(context.side).divisions_ordered.has(division.id)) {
            if (method.in_sequence) divisions.clear();
        } else if (!context.frozen(division.units.first())) {
            divisions.push_back(&division);
        }
    }
    return divisions;
}

std::optional<Action> next_unit_order(const Scenario& scenario, const Position& known, Side side,
                                      const Divisions& divisions, const Method& method) {
    if (known.staffs[side].plots.size() == max_plots) return std::nullopt;
    for (const Candidate<Action>& charge : priced_charges({scenario, known}, side)) {
        if (charge.prior > 0 && divisions.has(scenario.units[charge.action.unit].division)) return charge.action;
    }
    return next_move(scenario, known, side, divisions, method);
}

Action next_action(const Situation<Rules>& situation, const Method& method) {
    const Side side = situation.side;
    const Knowledge knowledge = situation.knowledge();
    const Position& known = knowledge.position;
    const Battle battle{situation.scenario, known};
    const Pending& decision = known.pending.back();
    if (std::holds_alternative<Deploy>(decision)) {
        const Context context(battle, side);
        const Action deployment = next_deployment(context, plan_in(situation, context));
        return deployment.verb == Verb::done ? situation.offered[0] : deployment;
    }
    if (known.staffs[side].plots.size() < max_plots) {
        if (std::holds_alternative<Plot>(decision)) return next_plot(situation, known, method);
        if (std::holds_alternative<ChooseFire>(decision) && method.skilled)
            return next_target(battle, side, method.in_sequence).value_or(Action{Verb::done});
    }
    if (std::holds_alternative<ChooseInitiative>(decision) && method.skilled)
        return {should_move_first(battle, side) ? Verb::first : Verb::second};
    // The default targets and reactions serve, and the cheapest withdrawal is offered first.
    return situation.offered[0];
}

}  // namespace vedette::table::script
