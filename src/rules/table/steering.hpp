#pragma once

#include "rules/table/battle.hpp"
#include "rules/table/ground.hpp"
#include "rules/table/plan.hpp"

namespace vedette::table {

/// What its division's order asks of one unit this turn.
struct UnitOrder {
    Stand slot;
    Stance stance = Stance::advance;
    /// The formation in which to cover the distance.
    Formation travel = Formation::column;
    /// The pace of the division's slowest unit.
    double most_inches = max_inches;
    bool by_road = false;
    /// As its Place has them.
    bool stalled = false;
    bool picks_way = false;
};

struct Steered {
    Plan plan;
    /// What keeps it from its slot or sends it a longer way, if anything does.
    Report hindrance;
    bool picks_way = false;
};

/// A legal move towards the slot, on what the unit's side knows. It may be no move at all. It disorders no friend, and
/// keeps off the ice unless the slot or the unit is on it.
Steered steer(const Battle& battle, UnitId unit, const UnitOrder& order);

// routes.cpp

/// The points to make for, one after another. A long route is cut short, being more than any turn's move.
using Route = FixedList<Point, 8>;

/// From the road nearest one point to the road nearest the other, and on to it. Straight if no road joins them.
Route road_route(const Ground& ground, Point from, Point to);

/// Round villages, woods, ponds and steep hills, except one that either point is in or against.
Route open_route(const Ground& ground, Point from, Point to);

// way_round.cpp

/// The shortest way by which a unit could slide, without turning, from that stand to the goal between the friends and
/// areas near it. Whatever is on the goal itself is left out of account. It is empty if there is none.
Route way_round(const Battle& battle, UnitId unit, const Stand& from, Point goal, bool dares_ice);

}  // namespace vedette::table
