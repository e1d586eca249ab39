#pragma once

#include "rules/area/battle.hpp"

/// Extended lines.
namespace vedette::area {

/// Whether a line with one half in `from` could have the other in `to`, room and the enemy aside.
bool may_span(const Battle& battle, Area from, Area to);

/// The caller has checked the phase and the unit's command; this checks the unit and the ground.
void offer_extensions(const Battle& battle, Piece unit, Actions& actions);
void extend(Play& play, Piece unit, Area to);

/// Whether there is room for the whole unit at that end.
bool may_close(const Battle& battle, Piece unit, Area end);
void offer_closings(const Battle& battle, Piece unit, Actions& actions);
/// Closes the line, with or without room. The unit stays in a combat only if that end was in it.
void close_line(Play& play, Piece unit, Area end, RuleId rule);

/// Closes an extended line on its own counter, unless only the far end has room.
void close_up(Play& play, Piece unit, RuleId rule);

}  // namespace vedette::area
