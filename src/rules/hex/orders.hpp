#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// How many pieces most tactic cards order.
inline constexpr int tactic_orders = 4;

/// The rulebook's line for that card.
RuleId rule_of(Card card);
/// Whether the unit is of the kind that a tactic card is for.
bool is_kind_for(Card card, const UnitType& type);

/// What the card would act as if the active side played it now; `none` if it would order nothing.
Card stands_for(const Battle& battle, Card card);
/// Whether the active side has no piece of the kind that the card needs, so that it gives one ordinary order.
bool falls_back(const Battle& battle, Card card);
/// The active side's pieces that the card could order, however many orders it gives.
HexSet could_order(const Battle& battle, Card card);
/// The most orders that the card played could still give.
int orders_left(const Battle& battle, const GiveOrders& orders);

/// Gives the free and automatic orders, makes the card's roll, and pushes its decisions.
void begin_orders(Play& play);

// short_supply.cpp

/// The units of either side that Short Supply may name.
HexSet may_run_short(const Battle& battle);

/// Where its owner may put a unit that is named. Its own hex counts as free, and is the answer if no other is.
HexSet supply_hexes(const Battle& battle, const Unit& unit);

}  // namespace vedette::hex
