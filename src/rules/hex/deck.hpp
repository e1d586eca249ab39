#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Tells the owner which card moved, and the others only that one did.
void tell_card(const Play& play, Side owner, Card card, CardMove how, RuleId rule);

/// Puts every discard back into the deck.
void reshuffle(Play& play);
void deal_hands(Play& play);

/// Makes a full hand larger or smaller for the rest of the battle, as far as the deck and the cards held allow.
void change_hand(Play& play, Side side, int change, RuleId rule);

/// Puts a card into a hand as freshly picked up. review_fresh_cards() must follow.
void pick_up(Play& play, Side side, Card card);
/// Replaces fresh flank cards if the bridge is down, and then has a Scout throw one card away.
void review_fresh_cards(Play& play, Side side, bool scout = false);

/// The cards that this side now replaces, or null.
const Redraw* redraw_for(const Battle& battle, Side side);

}  // namespace vedette::hex
