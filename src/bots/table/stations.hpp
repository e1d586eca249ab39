#pragma once

#include "bots/table/context.hpp"

/// Where each unit belongs in its division's line this turn.
namespace vedette::table::script {

/// The centre of the front that those units now have, if they are taken to face that way.
Point present_front(const Battle& battle, const Units& troops, int facing);

/// One move towards the division's order. The freshest battalions are in front, light troops screen an approach, and a
/// battery takes the flank that is next to a neighbour's. The foremost come first, so that they make room for the rest.
Slots stations_of(const Battle& battle, const DivisionSummary& division);

}  // namespace vedette::table::script
