#pragma once

#include <vector>

#include "rules/area/map.hpp"

namespace vedette::area {

/// Gives each area that has no outline the part of the sheet nearer to its centre than to any other. A sliver of border
/// between two that are not neighbours is drawn as a corner. Centres must differ and lie inside the sheet, not on its
/// rim; the ford must not have been added.
void draw_outlines(Map& map);

/// The longest stretch of outline that they share, corner for corner. If there is none, a short line across the way
/// from one centre to the other, so that a river or slope between them can still be drawn.
std::vector<Point> shared_line(const Ground& a, const Ground& b);

Point halfway(Point a, Point b);

}  // namespace vedette::area
