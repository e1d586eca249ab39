#include "rules/hex/opening.hpp"

#include <numeric>

namespace vedette::hex {
namespace {

/// A tie leaves it with the scenario's first player.
void give_first_turn(Play& play, int first_sides_lead) {
    Position& position = play.position;
    if (first_sides_lead != 0) position.first_player = first_sides_lead > 0 ? Side::first : Side::second;
    position.turn.active = position.first_player;
    position.pending[0] = BeginTurn{position.first_player};
    play.tell(FirstTurnWon{position.first_player, position.opening, rule::opening});
}

}  // namespace

int opening_size(const CardType& card, int hand) {
    const SectionOrders orders = card.section_orders(hand);
    if (card.is(Orders::by_section)) return std::accumulate(orders.values.begin(), orders.values.end(), 0);
    return card.is(Orders::chosen) ? card.chosen_orders(hand) : hand;
}

void contest_first_turn(Play& play) {
    if (play.scenario.opens_by_cards) play.then(PickOpening{Side::first}, PickOpening{Side::second});
    if (play.scenario.opening_dice == 0) return;
    PerSide<int> sabres;
    while (sabres[Side::first] == sabres[Side::second]) {
        for (const Side side : both_sides) {
            Thrown thrown = play.roll(play.scenario.opening_dice, side, rule::opening);
            sabres[side] = thrown.count[Face::sabre];
            play.tell(FacesRolled{side, std::move(thrown.faces), rule::opening});
        }
    }
    give_first_turn(play, sabres[Side::first] - sabres[Side::second]);
}

void PickOpening::offer(const Battle& battle, Actions& actions) const {
    for (const Card card : battle.position.hands[drawer].held.kinds())
        actions.push_back(Action::with(Verb::play, card));
}

void PickOpening::answer(Play& play, Action action) const {
    play.position.opening[drawer] = action.card();
    if (drawer == Side::first) return;
    const auto size = [&](Side side) {
        return opening_size(play.card(play.position.opening[side]), play.hand_size(side));
    };
    play.chance.disclose();
    give_first_turn(play, size(Side::second) - size(Side::first));
}

Refusal PickOpening::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::opening, "first pick, from your hand, the card that you will open with"};
}

}  // namespace vedette::hex
