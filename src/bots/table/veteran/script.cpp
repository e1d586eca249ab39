#include "bots/table/script.hpp"
#include "bots/table/veteran/parts.hpp"
#include "bots/table/veteran/script.hpp"

#include "bots/table/veteran/attacks.hpp"
#include "bots/table/veteran/division_orders.hpp"

namespace vedette::table::veteran {
namespace {

Candidate<Action> next_plot(const Situation<Rules>& situation, Position& known, Purpose purpose) {
    const Battle battle{situation.scenario, known};
    const Side side = situation.side;
    if (purpose == Purpose::hint ? known.turn.phase == Phase::charges : is_time_for_orders(known, side)) {
        const DivisionOrders orders(battle, side, situation.memory());
        for (const recruit::DivisionSummary* division : orders.waiting(purpose)) {
            if (const auto order = orders.order_for(*division); orders.is_a_change(order.action)) return order;
        }
        if (const auto post = recruit::new_post(orders.context())) return {*post};
    }
    if (const auto charges = priced_charges(battle, side); !charges.empty() && charges[0].prior > 0) return charges[0];
    return {next_move(situation.scenario, known, side, purpose).value_or(Action{Verb::done})};
}

}  // namespace

bool is_time_for_orders(const Position& position, Side side) {
    return position.turn.phase == Phase::charges && position.staffs[side].units_ordered.empty();
}

Candidate<Action> follow_script(const Situation<Rules>& situation, Purpose purpose) {
    const Side side = situation.side;
    Knowledge knowledge = situation.knowledge();
    Position& known = knowledge.position;
    const Battle battle{situation.scenario, known};
    const Pending& decision = known.pending.back();
    if (known.staffs[side].plots.size() < max_plots) {
        if (std::holds_alternative<Plot>(decision)) return next_plot(situation, known, purpose);
        if (std::holds_alternative<ChooseFire>(decision))
            return {next_target(battle, side, purpose).value_or(Action{Verb::done})};
    }
    if (std::holds_alternative<ChooseInitiative>(decision))
        return {{should_move_first(battle, side) ? Verb::first : Verb::second}};
    if (std::holds_alternative<Deploy>(decision) && !known.staffs[side].asks) return {{.verb = Verb::ask, .on = true}};
    // The default set-up and reactions serve, and the cheapest withdrawal is offered first.
    return {situation.offered[0]};
}

}  // namespace vedette::table::veteran
