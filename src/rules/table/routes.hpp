#pragma once

#include "rules/table/ground.hpp"

namespace vedette::table {

/// The points to make for, one after another. A long route is cut short, being more than any turn's move.
using Route = FixedList<Point, 8>;

/// From the road nearest one point to the road nearest the other, and on to it. Straight if no road joins them.
Route road_route(const Ground& ground, Point from, Point to);

/// Round villages, woods, ponds and steep hills, except one that either point is in or against.
Route open_route(const Ground& ground, Point from, Point to);

}  // namespace vedette::table
