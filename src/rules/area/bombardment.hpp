#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Whether some shortest path between the areas is clear of anything that blocks sight.
bool in_sight(const Battle& battle, Area from, Area to);
/// How far any guns can reach from that area, and how far this battery would.
int longest_range_from(const Battle& battle, Area from);
int gun_range(const Battle& battle, Piece gun, Area from);

/// What the ground at both ends leaves of the strength of that side's guns.
double fire_factor(const Battle& battle, Side side, Area from, Area target);
/// The artillery leaders who would help these guns.
Pieces gunners_with(const Battle& battle, const Pieces& guns);
/// The artillery leader and the guns that go on a `rush`.
Pieces rushing_party(const Battle& battle, Piece gunner);

Refusal bar_to_bombard(const Battle& battle, Piece gun, Area target);
Refusal bar_to_shell(const Battle& battle, Piece gun, Crossing crossing);
/// The batteries that a `bombard` or `bombard_all` gives a target.
Pieces guns_of(const Battle& battle, const Action& action);

/// The batteries that have been given a target or a crossing, and have yet to fire.
Pieces guns_laid(const Battle& battle);
/// The bombardment of that area by the guns told to fire on it, and by `more`.
Combat bombardment_of(const Battle& battle, Area target, const Pieces& more = {});

void offer_fire(const Battle& battle, Actions& actions);
void declare_fire(Play& play, const Action& action);

}  // namespace vedette::area
