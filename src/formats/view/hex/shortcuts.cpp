#include "formats/hex.hpp"
#include "rules/hex/battle.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex {
namespace {

Knowledge once_ordered(const Battle& battle, Knowledge knowledge, std::optional<Action> order) {
    knowledge.position = after_order(battle, order);
    return knowledge;
}

}  // namespace

Offer Format::preview(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, Action action) {
    const Battle battle{scenario, knowledge.position};
    const bool early =
        decisions::in_hand<GiveOrders>(battle) && (action.verb == Verb::move || action.verb == Verb::ride);
    if (!early) return offer(scenario, info, knowledge, action);
    return offer(scenario, info, once_ordered(battle, knowledge, order_needed(battle, action.verb, action.from)),
                 action);
}

std::vector<Offer> Format::shortcuts(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Battle battle{scenario, knowledge.position};
    std::vector<Offer> offers;
    if (!decisions::in_hand<GiveOrders>(battle)) return offers;
    const auto add = [&](Verb verb, Hex hex) {
        const std::optional<Action> order = order_needed(battle, verb, hex);
        const Knowledge ordered = once_ordered(battle, knowledge, order);
        Actions actions;
        offer_early_moves(battle, verb, hex, actions);
        for (const Action move : actions) offers.push_back(offer(scenario, info, ordered, move));
        if (!order || order->verb != Verb::order) return;
        actions.clear();
        FightBattles{}.offer({scenario, ordered.position}, actions);
        for (const Action attack : actions) {
            if (attack.from == hex)
                offers.emplace_back(offer(scenario, info, ordered, attack)).action = to_text(scenario, *order);
        }
    };
    for (const Hex hex : battle.units(battle.active())) add(Verb::move, hex);
    for (const Hex hex : battle.leaders(battle.active())) add(Verb::ride, hex);
    return offers;
}

}  // namespace vedette::hex
