#include "rules/hex/squares.hpp"

#include <utility>

#include "rules/hex/deck.hpp"
#include "rules/hex/sight.hpp"

namespace vedette::hex {

namespace {

int squares_among(const Battle& battle, Side side, bool masses) {
    int squares = 0;
    for (const Hex hex : battle.units(side)) {
        const Unit& unit = battle.unit_in(hex);
        squares += unit.square && battle.type(unit).battalion_mass == masses ? 1 : 0;
    }
    return squares;
}

}  // namespace

int squares_of(const Battle& battle, Side side) {
    return squares_among(battle, side, false);
}

int masses_of(const Battle& battle, Side side) {
    return squares_among(battle, side, true);
}

bool is_surprised(const Battle& battle, const Unit& unit, const Unit& attacker) {
    return battle.card_on(attacker).surprises[unit.side];
}

Refusal bar_to_square(const Battle& battle, const Unit& unit, const Unit& attacker, int cards) {
    if (!battle.is(unit, Arm::infantry) || !battle.is(attacker, Arm::cavalry)) {
        return {rule::form_square, "only infantry attacked by cavalry forms square"};
    }
    if (unit.square) return {rule::form_square, "it is in square already"};
    if (!battle.terrain(unit.hex).allows_square) return {rule::form_square, "no square forms in that terrain"};
    if (behind_works(battle.position.works, unit.hex, attacker.hex)) {
        return {rule::works, "no square forms against a charge across field works"};
    }
    if (is_surprised(battle, unit, attacker)) return {rule::surprise, "no square forms against this card"};
    const Army& army = battle.scenario.armies[unit.side];
    if (battle.type(unit).battalion_mass) {
        if (masses_of(battle, unit.side) < army.hand) return allowed;
        return {rule::battalion_mass, "an army has no more masses than it had cards at the start"};
    }
    if (cards < cards_to_form_square) return {rule::form_square, "a square needs three cards in hand"};
    if (squares_of(battle, unit.side) >= army.most_squares)
        return {rule::form_square, "the army has as many squares as it may"};
    return allowed;
}

void form_square(Play& play, UnitId id) {
    Unit& unit = play.position.units[id];
    const bool mass = play.type(unit).battalion_mass;
    unit.square = true;
    play.tell(SquareChanged{id, unit.hex, true, mass ? rule::battalion_mass : rule::form_square});
    if (mass) return;
    Cards& held = play.position.hands[unit.side].held;
    unit.pledged = held.take(play.chance.draw(held.size()));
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
    play.tell(SquareChanged{id, play.unit(id).hex, false, rule::leave_square});
    play.position.units[id].turn.left_square = true;
    release_pledge(play, id);
}

void release_pledge(Play& play, UnitId id) {
    Unit& unit = play.position.units[id];
    const Card card = std::exchange(unit.pledged, Card::none);
    unit.square = false;
    if (card == Card::none) return;
    pick_up(play, unit.side, card);
    tell_card(play, unit.side, card, CardMove::returned, rule::leave_square);
    review_fresh_cards(play, unit.side);
}

}  // namespace vedette::hex
