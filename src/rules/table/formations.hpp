#pragma once

#include <span>

#include "rules/table/scenario.hpp"

/// Footprints, and the layouts of a division. These need only the scenario's units and types.
namespace vedette::table {

bool may_take(const TroopType& type, Formation formation);

/// Columns of route and limbered batteries.
constexpr bool is_route(Formation formation) {
    return formation == Formation::route || formation == Formation::limbered;
}

/// By its starting figures: footprints do not shrink.
Size size_of(const Scenario& scenario, UnitId unit, Formation formation);

/// Where a unit stands, and how.
struct Stand {
    Pose pose;
    Formation formation = Formation::column;
    /// The area that it garrisons.
    AreaId area = AreaId::none;

    bool operator==(const Stand&) const = default;
};

Shape footprint(const Scenario& scenario, UnitId unit, const Stand& stand);
Stand garrison_of(const Scenario& scenario, AreaId area, int facing);

struct Slot {
    UnitId unit = UnitId::none;
    Stand stand;
};

using Lineup = FixedList<UnitId, max_division_size>;
using Slots = FixedList<Slot, max_division_size>;

/// Places the units in that order from the division's own left to right, or from head to tail on the march, except
/// that batteries go after the first half of the others. `front` is the centre of the whole front.
Slots lay_out(const Scenario& scenario, const Lineup& units, const Pose& front, Layout layout);

}  // namespace vedette::table
