#pragma once

#include <vector>

#include "rules/area/scenario.hpp"

/// What one battle has of all that the charts and rules allow, so that nothing else is asked about or printed.
namespace vedette::area {

/// Those entries of each chart that are on the map, in the chart's order.
std::vector<Terrain> terrain_used(const Map& map);
std::vector<EdgeKind> edges_used(const Map& map);
std::vector<Works> works_used(const Map& map);

bool has_town_to_invest(const Map& map);
bool has_exposed_bank(const Map& map);

inline bool has_hidden_ford(const Map& map) {
    return map.ford.area != Area::none;
}

/// The refit publishes its stacking, woods, bridges and artillery leaders for Friedland alone.
inline bool borrows_from_friedland(const Scenario& scenario) {
    return scenario.series.refit == Refit::borodino;
}

}  // namespace vedette::area
