#pragma once

#include "core/edit.hpp"
#include "rules/area/battle.hpp"

/// The umpire's edits. The score follows from the steps that are missing, however they were lost.
namespace vedette::area {

/// No edit may be made meanwhile.
bool in_combat(const Position& position);

/// Every piece on the map but the markers of extended lines, and the units that have been lost.
Pieces editable_pieces(const Battle& battle);
/// `to` is for a piece that is moved or brought back, and is otherwise `none`. A unit takes its guns with it.
Objection edit_piece(Play& play, Piece id, Change change, Area to);
Objection award_points(Position& position, Side side, double points);

/// Lets the rules take their course from the edited position to the next decision.
void settle_after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events);

}  // namespace vedette::area
