#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

inline constexpr int cards_to_form_square = 3;

/// Its squares that hold a card, and those that need none.
int squares_of(const Battle& battle, Side side);
int masses_of(const Battle& battle, Side side);

/// Whether the attacker's card leaves the defender neither a square nor a First Strike.
bool is_surprised(const Battle& battle, const Unit& unit, const Unit& attacker);
/// Why the unit may not answer this attacker by forming square, when its side holds so many cards.
Refusal bar_to_square(const Battle& battle, const Unit& unit, const Unit& attacker, int cards);
void form_square(Play& play, UnitId id);

Refusal bar_to_leaving_square(const Battle& battle, const Unit& unit);
void leave_square(Play& play, UnitId id);
/// Ends the square and gives its card back.
void release_pledge(Play& play, UnitId id);

}  // namespace vedette::hex
