#pragma once

#include "core/edit.hpp"
#include "rules/hex/battle.hpp"

/// The umpire's edits. They change pieces and banners apart: a unit that is removed scores nothing.
namespace vedette::hex {

/// No edit may be made meanwhile.
bool in_combat(const Position& position);

/// `to` is for a piece that is moved or brought back, and is otherwise `off`. A unit takes its leader with it.
Objection edit_unit(Play& play, UnitId id, Change change, Hex to);
Objection edit_leader(Play& play, LeaderId id, Change change, Hex to);
Objection award_banners(Play& play, Side side, int banners);

/// Lets the rules take their course from the edited position to the next decision.
void settle_after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events);

}  // namespace vedette::hex
