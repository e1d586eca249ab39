#pragma once

#include "rules/table/scenario.hpp"

/// Footprints, and the layouts of a division. These need only the scenario's units and types.
namespace vedette::table {

bool may_take(const TroopType& type, Formation formation);

/// Columns of route and limbered batteries.
constexpr bool is_route(Formation formation) {
    return formation == Formation::route || formation == Formation::limbered;
}

constexpr Size size_of(int starting_figures, bool horse, Formation formation) {
    const double figures = starting_figures;
    const int ranks = (starting_figures + 11) / 12;
    switch (formation) {
        case Formation::line: return horse ? Size{figures / 3, 2} : Size{figures / 4, 1.5};
        case Formation::column: return {3, horse ? figures / 4 : ranks};
        case Formation::route: return {1.5, figures / (horse ? 3 : 6)};
        case Formation::skirmish: return {figures / 3, 2};
        case Formation::unlimbered: return {4.5, 3};
        case Formation::limbered: return {1.5, 6};
        default: return {3, 3};
    }
}

inline constexpr auto unit_sizes = [] {
    constexpr std::size_t formations = formation_names.values.size();
    std::array<std::array<Table<Formation, Size, formations>, 2>, max_figures + 1> sizes{};
    for (int figures = 0; figures <= max_figures; ++figures) {
        for (const bool horse : {false, true}) {
            for (std::size_t number = 0; number < formations; ++number)
                sizes[figures][horse].values[number] = size_of(figures, horse, static_cast<Formation>(number));
        }
    }
    return sizes;
}();

/// By its starting figures: footprints do not shrink.
inline Size size_of(const Scenario& scenario, UnitId unit, Formation formation) {
    return unit_sizes[scenario.units[unit].figures][scenario.type_of(unit).arm == Arm::cavalry][formation];
}

/// Where a unit stands, and how.
struct Stand {
    Pose pose;
    Formation formation = Formation::column;
    /// The area that it garrisons.
    AreaId area = AreaId::none;

    bool operator==(const Stand&) const = default;
};

inline Shape footprint(const Scenario& scenario, UnitId unit, const Stand& stand) {
    if (stand.formation == Formation::garrison) return scenario.ground.areas[stand.area].shape;
    return rectangle(stand.pose, size_of(scenario, unit, stand.formation));
}

/// The same, to be measured quickly.
inline Patch patch_of(const Scenario& scenario, UnitId unit, const Stand& stand) {
    if (stand.formation == Formation::garrison) return scenario.ground.areas[stand.area].patch;
    return {stand.pose, size_of(scenario, unit, stand.formation)};
}

Stand garrison_of(const Scenario& scenario, AreaId area, int facing);

/// Whether two fronts are level, and face much the same way.
inline bool are_level(const Pose& one, const Pose& other) {
    constexpr double level_within = 3;
    constexpr int most_degrees = 30;
    return std::abs(dot(other.at - one.at, heading(one.facing))) <= level_within &&
           std::abs(turn_between(one.facing, other.facing)) <= most_degrees;
}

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
