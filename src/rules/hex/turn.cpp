#include "rules/hex/battle.hpp"
#include "rules/hex/deck.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {

void BeginTurn::run(Play& play) const {
    Turn& turn = play.position.turn;
    const bool new_round = active == play.position.first_player && turn.step != Step::muster;
    turn = {
        .number = turn.number + (new_round ? 1 : 0), .active = active, .step = Step::card, .previous = turn.acts_as};
    play.tell(TurnBegan{active, turn.number});
    play.then(PlayCard{});
    mark_occasion(play, {goals::Moment::turn_starts, active, 0, active == play.position.first_player});
}

void PlayCard::offer(const Battle& battle, Actions& actions) const {
    const Cards& held = battle.position.hands[battle.active()].held;
    const Card opening = battle.position.opening[battle.active()];
    for (const Card card : held.has(opening) ? CardSet{opening} : held.kinds())
        actions.push_back(Action::with(Verb::play, card));
}

void PlayCard::answer(Play& play, Action action) const {
    Turn& turn = play.position.turn;
    Cards& held = play.position.hands[turn.active].held;
    turn.command = held.size();
    held.remove(action.card());
    play.position.opening[turn.active] = Card::none;
    turn.step = Step::orders;
    turn.played = action.card();
    turn.acts_as = stands_for(play, turn.played);
    turn.single_order = falls_back(play, turn.acts_as);
    play.tell(CardPlayed{turn.active, turn.played, turn.acts_as, turn.single_order,
                         turn.single_order ? rule::fallback : play.card(turn.played).rule()});
    if (play.position.guerrillas[enemy_of(turn.active)] > 0 && turn.acts_as != Card::none) return play.then(Ambush{});
    carry_out_card(play);
}

void carry_out_card(Play& play) {
    if (!play.scenario.victory.authored) {
        play.then(MovePieces{}, FightBattles{}, EndTurn{});
        return BeginOrders::run(play);
    }
    play.then(BeginOrders{}, FireTriggers{}, MovePieces{}, FightBattles{}, EndTurn{});
    const Turn& turn = play.position.turn;
    mark_occasion(play, {goals::Moment::card_played, turn.active, static_cast<std::size_t>(turn.played)});
}

Refusal PlayCard::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::play && battle.position.hands[battle.active()].held.has(action.card()))
        return {rule::opening, "you must open with the card that you picked"};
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
    if (play.card_in_force().reshuffles) reshuffle(play);

    const bool scout = play.card_in_force().scout;
    play.then(BeginTurn{inactive});
    if (scout && play.scenario.armies[turn.active].guerrillas && position.guerrillas[turn.active] < max_guerrillas) {
        play.then(RewardScout{});
    } else {
        play.then(DrawCards{turn.active, static_cast<std::uint8_t>(scout ? 2 : 1), scout});
    }
    if (turn.first_strikes > 0) play.then(DrawCards{inactive, turn.first_strikes});
    if (play.scenario.victory.authored)
        mark_occasion(play, {goals::Moment::turn_ends, turn.active, 0, inactive == position.first_player});
}

}  // namespace vedette::hex
