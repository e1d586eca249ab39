#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Whether the infantry in that area could form square, whoever's turn it is.
bool may_form_square(const Battle& battle, Area area);
void form_square(Play& play, Area area);

/// Offers to attach or detach the batteries among `pieces`, to or from the long units among them.
void offer_attachments(const Battle& battle, const Pieces& pieces, Actions& actions);

/// Transfers, loans of batteries, attachments, squares and extended lines, for the force.
void offer_assignments(const Battle& battle, Actions& actions);
void assign(Play& play, const Action& action);

/// The pieces of a division that are on the map or still to come.
Pieces pieces_of(const Battle& battle, Division division);

}  // namespace vedette::area
