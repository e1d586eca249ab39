#include "bots/table/generals.hpp"

#include "rules/table/delegation.hpp"
#include "rules/table/places.hpp"

namespace vedette::table {

std::optional<Action> generals_action(const Situation<Rules>& situation) {
    constexpr Table<Task, Stance, 4> stances{{Stance::attack, Stance::advance, Stance::advance, Stance::withdraw}};
    const Knowledge known = situation.knowledge();
    const Battle battle{situation.scenario, known.position};
    const Staff& staff = battle.staff(situation.side);
    for (const DivisionId id : delegated(battle, situation.side) - staff.divisions_ordered) {
        const Goal& goal = staff.goals[id];
        const Order& order = staff.orders[id];
        if (under_orders(battle, id).empty() || (order.to.at == goal.at && order.stance == stances[goal.task]))
            continue;
        return Action{.verb = Verb::order,
                      .division = id,
                      .to = goal.at,
                      .facing = battle.scenario.armies[situation.side].facing,
                      .layout = Layout::mixed,
                      .stance = stances[goal.task]};
    }
    return std::nullopt;
}

}  // namespace vedette::table
