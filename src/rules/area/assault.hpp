#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// A side routs if it fails its check to stand by this much.
inline constexpr int excess_to_rout = 3;

/// The force's units in that area that could assault the target, with the attached guns that could cross to it.
Pieces assaulters(const Battle& battle, Area from, Area target);
/// An assault by all of those, with `lead` as its lead area.
Combat assault_of(const Battle& battle, Area lead, Area target);

/// Once the attacker has settled who takes part.
void launch_assault(Play& play);
/// Pushes everything from the roll to the advance, as for a countercharge too.
void fight_it_out(Play& play);

/// What that side would add to its die to stand; 0 if it need not roll.
int stand_penalty(const Battle& battle, Role role);

/// Whether the defender must choose to stand or retreat first, whatever the hits.
bool defender_overawed(const Battle& battle);
/// Who says first whether he stands or retreats.
Role first_to_decide(const Battle& battle);

// advance.cpp

/// Who goes on an `advance` or `advance_all`.
Pieces advancing_party(const Battle& battle, const Action& action);

}  // namespace vedette::area
