#pragma once

#include <optional>

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// What the card would act as if the active side played it now; `none` if it would order nothing.
Card stands_for(const Battle& battle, Card card);
/// Whether the active side has no piece of the kind that the card needs, so that it gives one ordinary order.
bool falls_back(const Battle& battle, Card card);
/// The active side's pieces that the card could order, however many orders it gives.
HexSet could_order(const Battle& battle, Card card);
/// The most orders that the card played could still give.
int orders_left(const Battle& battle, const GiveOrders& orders);

/// The other infantry that an order to the unit in that hex would go to, under the card in force.
HexSet column_behind(const Battle& battle, Hex hex);

// turn.cpp

/// Pushes the rest of the turn, for a card that nothing has stopped.
void carry_out_card(Play& play);

// early_moves.cpp: a piece may be moved while orders are still being given, which gives it its order. Nothing is
// learned by a move, so this comes to the same as ordering first. These are legal, but are not among the offers.

/// The order that must be given before the unit in that hex can move or battle, or its leader ride, if one can be.
std::optional<Action> order_needed(const Battle& battle, Verb verb, Hex hex);
/// The position after an order, which must be legal. The decision in hand is still to give orders.
Position after_order(const Battle& battle, std::optional<Action> order);
/// The moves or rides that are open to that piece.
void offer_early_moves(const Battle& battle, Verb verb, Hex from, Actions& actions);
Refusal bar_to_early_move(const Battle& battle, Action action);
void order_and_move(Play& play, const GiveOrders& orders, Action action);

// short_supply.cpp

/// The units of either side that Short Supply may name.
HexSet may_run_short(const Battle& battle);

/// Where its owner may put a unit that is named. Its own hex counts as free, and is the answer if no other is.
HexSet supply_hexes(const Battle& battle, const Unit& unit);

}  // namespace vedette::hex
