#pragma once

#include "rules/table/battle.hpp"
#include "rules/table/routes.hpp"

namespace vedette::table {

/// The shortest way by which a unit could slide, without turning, from that stand to the goal between the friends and
/// areas near it. Whatever is on the goal itself is left out of account. It is empty if there is none.
Route way_round(const Battle& battle, UnitId unit, const Stand& from, Point goal, bool dares_ice);

}  // namespace vedette::table
