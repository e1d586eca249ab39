#pragma once

#include <vector>

#include "rules/area/battle.hpp"

/// Many moves made on one order. Each is an ordinary move, which the player could have made by hand.
namespace vedette::area {

/// The areas along the quickest way on foot, with both ends, whoever is in them. Empty if there is none.
std::vector<Area> way_between(const Battle& battle, Area from, Area to);

/// The unmoved units of the force that a `march` names, but for those that are a general's.
Pieces marchers(const Battle& battle, const Action& action);
/// Moves each of them as far towards the place as it can go. While MovePieces is in hand.
void march(Play& play, const Action& action);

// following.cpp

/// Moves each unmoved leader of the force to where he best commands his troops. While MovePieces is in hand.
void leaders_follow(Play& play);

}  // namespace vedette::area
