#pragma once

#include <vector>

#include "rules/area/battle.hpp"

/// Many moves made on one order. Each is an ordinary move, which the player could have made by hand.
namespace vedette::area {

/// Their strongest unit, of those on the map if any are.
Piece main_body(const Battle& battle, const Pieces& pieces);
/// The areas along their main body's quickest way on foot, with both ends, whoever is in them. Empty if there is none.
std::vector<Area> way_of(const Battle& battle, const Pieces& pieces, Area place);

using AreasOff = Table<Area, int, max_areas>;
/// How far each area is from a way: 0 on it, 1 beside it. A stream counts as one more. All 0 if the way is empty.
AreasOff areas_off(const Battle& battle, const std::vector<Area>& way);

/// The unmoved units of the force that a `march` names, but for those that are a general's.
Pieces marchers(const Battle& battle, const Action& action);
/// Moves each of them as far towards the place as it can go. While MovePieces is in hand.
void march(Play& play, const Action& action);

// following.cpp

/// Moves each unmoved leader of the force to where he best commands his troops. While MovePieces is in hand.
void leaders_follow(Play& play);

}  // namespace vedette::area
