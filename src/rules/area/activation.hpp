#pragma once

#include <array>

#include "rules/area/battle.hpp"

namespace vedette::area {

/// What each face of the activation die gives that side now.
std::array<Go, 6> activation_table(const Battle& battle, Side side);
/// That table, for a side that has activated nothing yet in the turn.
std::array<Go, 6> for_a_first_activation(const Series& series, std::array<Go, 6> table);

/// The division and the formation whose activation a piece shares: an attached battery goes with its infantry.
Division division_of(const Battle& battle, Piece piece);
Formation acts_with(const Battle& battle, Piece piece);
/// The unit itself for half of a line, and its infantry for an attached battery.
Piece principal(const Battle& battle, Piece piece);

/// The pieces that an `activate`, `combine` or `stall` names.
Pieces force_of(const Battle& battle, const Action& action);

}  // namespace vedette::area
