#include "bots/table/generals.hpp"

#include "bots/table/division_orders.hpp"
#include "bots/table/script.hpp"
#include "rules/table/delegation.hpp"

namespace vedette::table {

std::optional<Action> generals_action(const Situation<Rules>& situation) {
    constexpr script::Method method{.in_sequence = false, .as_generals = true};
    const Knowledge known = situation.knowledge();
    const script::Context context({situation.scenario, known.position}, situation.side);
    const Divisions theirs = delegated(context, situation.side);
    script::Missions missions;
    for (const DivisionId id : theirs) missions[id] = {context.staff(situation.side).goals[id]};
    for (const script::DivisionSummary* division : script::waiting_for_orders(context, method)) {
        const Action order = script::order_for(context, missions, *division);
        if (script::is_a_change(context, *division, order)) return order;
    }
    return script::next_unit_order(situation.scenario, known.position, situation.side, theirs, method);
}

}  // namespace vedette::table
