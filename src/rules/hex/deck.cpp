#include "rules/hex/deck.hpp"

#include <algorithm>

namespace vedette::hex {
namespace {

bool cards_left(const Position& position) {
    return !position.deck.empty() || !position.discards.empty() ||
           std::ranges::any_of(position.hands.values, [](const Hand& hand) { return !hand.discarded.empty(); });
}

void draw_card(Play& play, Side side, RuleId rule) {
    Cards& deck = play.position.deck;
    if (deck.empty()) reshuffle(play);
    const Card card = deck.take(play.chance.draw(deck.size()));
    pick_up(play, side, card);
    tell_card(play, side, card, CardMove::drawn, rule);
}

bool may_swap(const Battle& battle, Side side, Card card) {
    const Redraw* redraw = redraw_for(battle, side);
    return redraw != nullptr && redraw->cards.has(card) && battle.position.hands[side].fresh.has(card) &&
           cards_left(battle.position);
}

/// The card is shown, since the enemy is entitled to see that it was a flank card.
void swap_card(Play& play, Side side, Card card, RuleId rule) {
    Hand& hand = play.position.hands[side];
    hand.held.remove(card);
    hand.fresh.remove(card);
    play.position.set_aside.add(card);
    play.tell(CardMoved{side, card, CardMove::swapped, rule});
    draw_card(play, side, rule);
}

void keep_fresh_cards(Play& play, Side side, bool scout) {
    play.position.discards.gather(play.position.set_aside);
    if (scout) {
        play.then(ScoutDiscard{});
    } else {
        play.position.hands[side].fresh = {};
    }
}

}  // namespace

void tell_card(const Play& play, Side owner, Card card, CardMove how, RuleId rule) {
    play.tell(CardMoved{owner, card, how, rule}, Audience::only(owner));
    play.tell(CardMoved{owner, Card::none, how, rule}, Audience::all_but(owner));
}

void reshuffle(Play& play) {
    Position& position = play.position;
    position.deck.gather(position.discards);
    for (Hand& hand : position.hands.values) position.deck.gather(hand.discarded);
    play.tell(Reshuffled{});
}

void deal_hands(Play& play) {
    Cards& deck = play.position.deck;
    for (const Side side : both_sides) {
        for (int i = 0; i < play.scenario.armies[side].hand; ++i) {
            play.position.hands[side].held.add(deck.take(play.chance.draw(deck.size())));
        }
    }
}

void change_hand(Play& play, Side side, int change, RuleId rule) {
    Hand& hand = play.position.hands[side];
    // The card on the table will be made good.
    const int least = side == play.active() && play.position.turn.played != Card::none ? 0 : 1;
    for (; change < 0 && hand.held.size() > least; ++change) {
        const Card card = hand.held.take(play.chance.draw(hand.held.size()));
        if (hand.fresh.count(card) > hand.held.count(card)) hand.fresh.remove(card);
        hand.discarded.add(card);
        --play.position.hand_change[side];
        tell_card(play, side, card, CardMove::forfeited, rule);
    }
    // A Scout needs two cards besides both hands.
    const int spare = play.scenario.deck.size() - play.hand_size(Side::first) - play.hand_size(Side::second) - 2;
    const int drawn = std::min({change, spare, max_hand - play.hand_size(side)});
    for (int i = 0; i < drawn && cards_left(play.position); ++i) {
        ++play.position.hand_change[side];
        draw_card(play, side, rule);
        hand.fresh = {};
    }
}

void pick_up(Play& play, Side side, Card card) {
    play.position.hands[side].held.add(card);
    play.position.hands[side].fresh.add(card);
}

const Redraw* redraw_for(const Battle& battle, Side side) {
    const auto& demolition = battle.scenario.demolition;
    if (!battle.position.bridge_down || !demolition) return nullptr;
    const auto& redraw = demolition->redraw[side];
    return redraw ? &*redraw : nullptr;
}

void review_fresh_cards(Play& play, Side side, bool scout) {
    const Redraw* redraw = play.over() ? nullptr : redraw_for(play, side);
    if (redraw != nullptr && !redraw->compulsory) {
        play.then(SwapFlankCards{side, scout});
        return;
    }
    while (redraw != nullptr) {
        const Card flank_card = redraw->cards.where([&](Card card) { return may_swap(play, side, card); }).first();
        if (flank_card == Card::none) break;
        swap_card(play, side, flank_card, rule::compulsory_redraw);
    }
    keep_fresh_cards(play, side, scout);
}

void DrawCards::run(Play& play) const {
    for (int i = 0; i < count; ++i) draw_card(play, drawer, scout ? rule::scout : rule::deck);
    review_fresh_cards(play, drawer, scout);
}

bool SwapFlankCards::always_asked(const Battle& battle) const {
    return !battle.position.hands[drawer].fresh.empty();
}

void SwapFlankCards::offer(const Battle& battle, Actions& actions) const {
    for (const Card card : battle.position.hands[drawer].fresh.kinds()) {
        if (may_swap(battle, drawer, card)) actions.push_back(Action::with(Verb::swap, card));
    }
    actions.push_back({Verb::done});
}

void SwapFlankCards::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) {
        keep_fresh_cards(play, drawer, scout);
        return;
    }
    play.then(*this);
    swap_card(play, drawer, action.card(), rule::optional_redraw);
}

Refusal SwapFlankCards::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::optional_redraw, "you may now swap a flank card that you have just picked up, or keep your hand"};
}

void ScoutDiscard::offer(const Battle& battle, Actions& actions) const {
    for (const Card card : battle.position.hands[battle.active()].fresh.kinds())
        actions.push_back(Action::with(Verb::discard, card));
}

void ScoutDiscard::answer(Play& play, Action action) const {
    Hand& hand = play.position.hands[play.active()];
    hand.held.remove(action.card());
    hand.discarded.add(action.card());
    hand.fresh = {};
    tell_card(play, play.active(), action.card(), CardMove::thrown_away, rule::scout);
}

Refusal ScoutDiscard::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::scout, "you must throw away one of the two cards that you have just drawn"};
}

}  // namespace vedette::hex
