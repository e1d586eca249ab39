#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

inline constexpr int max_squares = 4;
inline constexpr int cards_to_form_square = 3;

int squares_of(const Battle& battle, Side side);

/// Why the unit may not answer this attacker by forming square.
Refusal bar_to_square(const Battle& battle, const Unit& unit, const Unit& attacker);
void form_square(Play& play, UnitId id);

Refusal bar_to_leaving_square(const Battle& battle, const Unit& unit);
void leave_square(Play& play, UnitId id);
/// Ends the square and gives its card back.
void release_pledge(Play& play, UnitId id);

}  // namespace vedette::hex
