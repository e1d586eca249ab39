#pragma once

#include <optional>

#include "rules/table/plan.hpp"
#include "rules/table/steering.hpp"

/// The pieces from which moves by hand and moves under a division's order are both built.
namespace vedette::table {

/// The plan with a change of formation at its end, shifted by as little as will fit. If none fits it is unshifted.
Plan with_change(const Battle& battle, const Plan& plan, Formation formation, const Units& others);

/// A garrison formed up against the outside of its area, on the side that faces that way.
Stand sally(const Battle& battle, UnitId unit, Formation formation, int facing);

/// The plan carried on until the unit touches the area, and then garrisons it.
Plan into_area(const Battle& battle, Plan plan, AreaId area);

/// Turns towards each point in turn and goes to it, for at most so many inches and so much of the turn.
void follow(Plan& plan, const Route& route, double inches, double budget);

/// The area that holds the point, or `none`.
AreaId area_at(const Ground& ground, Point point);

/// The nearest point at which that side may leave the table.
std::optional<Point> nearest_exit(const Battle& battle, Side side, Point from);

}  // namespace vedette::table
