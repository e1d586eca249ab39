#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Rolls for the first turn, or pushes the choice of opening cards, if the scenario says so. The first turn must be
/// the only step on the stack.
void contest_first_turn(Play& play);

/// The orders that a card counts as, when the lower card goes first.
int opening_size(const CardType& card, int hand);

}  // namespace vedette::hex
