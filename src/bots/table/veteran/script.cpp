#include "bots/table/veteran/script.hpp"

#include "bots/table/command.hpp"
#include "bots/table/veteran/blows.hpp"
#include "bots/table/veteran/errands.hpp"
#include "bots/table/veteran/manoeuvre.hpp"

namespace vedette::table::veteran {
namespace {

Action next_plot(const Scenario& scenario, Position& known, Side side, Sweep sweep) {
    const Battle battle{scenario, known};
    if (sweep == Sweep::all ? known.turn.phase == Phase::charges : is_time_for_orders(known, side)) {
        const Errands errands(battle, side);
        for (const recruit::Body* body : errands.waiting(sweep)) {
            if (const Action order = errands.order_for(*body); errands.is_news(order)) return order;
        }
        if (const auto post = recruit::new_post(errands.outlook())) return *post;
    }
    if (const auto charges = priced_charges(battle, side); !charges.empty() && charges[0].prior > 0)
        return charges[0].action;
    return next_move(scenario, known, side, sweep).value_or(Action{Verb::done});
}

}  // namespace

bool is_time_for_orders(const Position& position, Side side) {
    return position.turn.phase == Phase::charges && position.staffs[side].units_ordered.empty();
}

Action follow_script(const Scenario& scenario, Position& known, Side side, const Actions& offered, Sweep sweep) {
    const Battle battle{scenario, known};
    const Pending& decision = known.pending.back();
    if (known.staffs[side].plots.size() < max_plots) {
        if (std::holds_alternative<Plot>(decision)) return next_plot(scenario, known, side, sweep);
        if (std::holds_alternative<ChooseFire>(decision))
            return next_target(battle, side, sweep).value_or(Action{Verb::done});
    }
    if (std::holds_alternative<ChooseInitiative>(decision))
        return {should_move_first(battle, side) ? Verb::first : Verb::second};
    if (std::holds_alternative<Deploy>(decision) && !known.staffs[side].asks) return {.verb = Verb::ask, .on = true};
    // The default set-up and reactions serve, and the cheapest withdrawal is offered first.
    return offered[0];
}

}  // namespace vedette::table::veteran
