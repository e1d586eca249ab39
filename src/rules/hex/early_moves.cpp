#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex {
namespace {

/// A Force March orders whatever then stands in its section, so nothing may move before that is chosen.
bool awaits_section(const Battle& battle) {
    const Turn& turn = battle.position.turn;
    return battle.card_in_force().is(Orders::whole_section) && !turn.single_order &&
           std::get<GiveOrders>(battle.position.pending.back()).given == 0;
}

bool is_own(const Battle& battle, Verb verb, Hex hex) {
    return (verb == Verb::ride ? battle.leaders(battle.active()) : battle.units(battle.active())).has(hex);
}

}  // namespace

std::optional<Action> order_needed(const Battle& battle, Verb verb, Hex hex) {
    const bool rides = verb == Verb::ride;
    Actions orders;
    decisions::offer(battle, orders);
    if (awaits_section(battle)) {
        orders.erase_if([&](Action order) {
            return order.verb != Verb::section || rides ||
                   !could_order(battle, battle.position.turn.acts_as).has(hex) ||
                   !hexes_of(order.section(), battle.edge(battle.active())).has(hex);
        });
        // On a section line the player must say which.
        return orders.size() == 1 ? std::optional(orders[0]) : std::nullopt;
    }
    const bool has_order =
        rides ? battle.leader_in(hex).turn.order != LeaderOrder::none : battle.unit_in(hex).turn.order != Order::none;
    const Action order{rides ? Verb::order_leader : Verb::order, hex};
    return !has_order && orders.contains(order) ? std::optional(order) : std::nullopt;
}

Position after_order(const Battle& battle, std::optional<Action> order) {
    Position position = battle.position;
    // Orders roll no dice, so any key will do.
    Chance chance(Key{});
    Play play(battle.scenario, position, chance, nullptr);
    if (order) decisions::answer(play, *order);
    return position;
}

void offer_early_moves(const Battle& battle, Verb verb, Hex from, Actions& actions) {
    if (!is_own(battle, verb, from)) return;
    const Position position = after_order(battle, order_needed(battle, verb, from));
    const Battle ordered{battle.scenario, position};
    if (!awaits_section(ordered)) offer_moves(ordered, verb, from, actions);
}

Refusal bar_to_early_move(const Battle& battle, Action action) {
    Actions moves;
    offer_early_moves(battle, action.verb, action.from, moves);
    if (moves.contains(action)) return allowed;
    if (!is_own(battle, action.verb, action.from)) return MovePieces{}.refuse(battle, action);
    const Position position = after_order(battle, order_needed(battle, action.verb, action.from));
    const Battle ordered{battle.scenario, position};
    if (awaits_section(ordered)) return {battle.card_in_force().rule(), "choose the section that marches first"};
    const bool rides = action.verb == Verb::ride;
    const bool unordered = rides ? ordered.leader_in(action.from).turn.order == LeaderOrder::none
                                 : ordered.unit_in(action.from).turn.order == Order::none;
    const Action order{rides ? Verb::order_leader : Verb::order, action.from};
    return unordered ? std::get<GiveOrders>(battle.position.pending.back()).refuse(battle, order)
                     : MovePieces{}.refuse(ordered, action);
}

void order_and_move(Play& play, const GiveOrders& orders, Action action) {
    play.then(orders);
    if (const auto order = order_needed(play, action.verb, action.from)) decisions::answer(play, *order);
    // The bridge's fall brings new cards and a new map, in the light of which no order may be given.
    if (action.verb == Verb::move && action.to != Hex::off && play.bridge_to_seize(play.active()).has(action.to))
        decisions::answer(play, Action{Verb::done});
    if (play.scenario.victory.authored) play.then(FireTriggers{});
    make_move(play, action);
}

}  // namespace vedette::hex
