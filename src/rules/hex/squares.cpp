#include "rules/hex/squares.hpp"

#include <utility>

#include "rules/hex/deck.hpp"
#include "rules/hex/sight.hpp"

namespace vedette::hex {

int squares_of(const Battle& battle, Side side) {
    int squares = 0;
    for (const Hex hex : battle.units(side)) squares += battle.unit_in(hex).square ? 1 : 0;
    return squares;
}

Refusal bar_to_square(const Battle& battle, const Unit& unit, const Unit& attacker) {
    if (!battle.is(unit, Arm::infantry) || !battle.is(attacker, Arm::cavalry)) {
        return {rule::form_square, "only infantry attacked by cavalry forms square"};
    }
    if (unit.square) return {rule::form_square, "it is in square already"};
    if (!battle.terrain(unit.hex).allows_square) return {rule::form_square, "no square forms in that terrain"};
    if (behind_works(battle.position.works, unit.hex, attacker.hex)) {
        return {rule::works, "no square forms against a charge across field works"};
    }
    if (battle.position.hands[unit.side].held.size() < cards_to_form_square) {
        return {rule::form_square, "a square needs three cards in hand"};
    }
    if (squares_of(battle, unit.side) >= max_squares) return {rule::form_square, "an army has four squares at most"};
    return allowed;
}

void form_square(Play& play, UnitId id) {
    Unit& unit = play.position.units[id];
    Cards& held = play.position.hands[unit.side].held;
    unit.square = true;
    unit.pledged = held.take(play.chance.draw(held.size()));
    play.tell(SquareChanged{id, unit.hex, true});
    tell_card(play, unit.side, unit.pledged, CardMove::pledged, rule::form_square);
}

Refusal bar_to_leaving_square(const Battle& battle, const Unit& unit) {
    if (!unit.square) return {rule::leave_square, "there is no square there"};
    if (unit.turn.order == Order::none) return {rule::leave_square, "a square needs an order to re-form"};
    for (const Hex hex : neighbours[unit.hex] & battle.units(enemy_of(unit.side))) {
        if (battle.is(battle.unit_in(hex), Arm::cavalry)) {
            return {rule::leave_square, "a square must stand while enemy cavalry is next to it"};
        }
    }
    return allowed;
}

void leave_square(Play& play, UnitId id) {
    play.tell(SquareChanged{id, play.unit(id).hex, false});
    play.position.units[id].turn.left_square = true;
    release_pledge(play, id);
}

void release_pledge(Play& play, UnitId id) {
    Unit& unit = play.position.units[id];
    const Card card = std::exchange(unit.pledged, Card::none);
    unit.square = false;
    pick_up(play, unit.side, card);
    tell_card(play, unit.side, card, CardMove::returned, rule::leave_square);
    review_fresh_cards(play, unit.side);
}

}  // namespace vedette::hex
