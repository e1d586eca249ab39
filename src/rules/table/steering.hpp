#pragma once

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

}  // namespace vedette::table
