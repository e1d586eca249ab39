#include "rules/hex/battle.hpp"
#include "rules/hex/deck.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {

void BeginTurn::run(Play& play) const {
    Turn& turn = play.position.turn;
    const bool new_round = active == play.scenario.first_player && turn.step != Step::muster;
    turn = {
        .number = turn.number + (new_round ? 1 : 0), .active = active, .step = Step::card, .previous = turn.acts_as};
    play.tell(TurnBegan{active, turn.number});
    play.then(PlayCard{});
    review_ground_at_turn_start(play, active);
}

void PlayCard::offer(const Battle& battle, Actions& actions) const {
    for (const Card card : all_cards) {
        if (battle.position.hands[battle.active()].held.has(card)) actions.push_back(Action::with(Verb::play, card));
    }
}

void PlayCard::answer(Play& play, Action action) const {
    Turn& turn = play.position.turn;
    Cards& held = play.position.hands[turn.active].held;
    turn.command = held.size();
    held.remove(action.card());
    turn.step = Step::orders;
    turn.played = action.card();
    turn.acts_as = stands_for(play, turn.played);
    turn.single_order = falls_back(play, turn.acts_as);
    play.tell(CardPlayed{turn.active, turn.played, turn.acts_as, turn.single_order,
                         turn.single_order ? rule::fallback : rule_of(turn.played)});
    play.then(MovePieces{}, FightBattles{}, EndTurn{});
    begin_orders(play);
}

Refusal PlayCard::refuse(const Battle& /*battle*/, Action action) const {
    return {rule::turn, action.verb == Verb::play ? "that card is not in your hand" : "a turn begins with a card"};
}

void EndTurn::run(Play& play) {
    Position& position = play.position;
    Turn& turn = position.turn;
    const Side inactive = enemy_of(turn.active);
    for (const Hex hex : play.units(turn.active)) position.units[position.unit_in[hex]].turn = {};
    for (const Hex hex : play.leaders(turn.active)) position.leaders[position.leader_in[hex]].turn = {};
    turn.step = Step::draw;
    position.discards.add(turn.played);
    if (turn.acts_as == Card::elan) reshuffle(play);

    const bool scout = is_scout(turn.acts_as);
    play.then(DrawCards{turn.active, static_cast<std::uint8_t>(scout ? 2 : 1), scout}, BeginTurn{inactive});
    if (turn.first_strikes > 0) play.then(DrawCards{inactive, turn.first_strikes});
}

}  // namespace vedette::hex
