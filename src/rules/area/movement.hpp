#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

Refusal bar_to_moving(const Battle& battle, Piece piece);

/// Who goes on a `move`, `move_stack` or `move_division` that names this piece, attached guns included.
Pieces party_of(const Battle& battle, Verb verb, Piece piece);

/// The move as it would be made: an attached battery that cannot follow stays behind.
Moved plan_move(const Battle& battle, const Action& action);

// relocation.cpp

Path path_of(Area from, Area to);

/// Carries out any kind of move by pieces of one side, with all that it sets off: control of the areas entered,
/// leaders overrun, guns lost in the ford, guns left behind, a square broken up, and a default facing.
void relocate(Play& play, const Moved& move);

}  // namespace vedette::area
