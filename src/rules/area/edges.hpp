#pragma once

#include <optional>

#include "rules/area/battle.hpp"

/// Edges as they now are, with the bridges that still stand and the ford if it is found.
namespace vedette::area {

inline bool bridged(const Battle& battle, const Link& link) {
    return !link.crossings.empty() && link.crossings.any([&](Crossing id) { return battle.stands(id); });
}

inline bool has_road(const Battle& battle, const Link& link) {
    return link.crossings.empty() ? link.road : bridged(battle, link);
}

inline const EdgeKind& kind_of(const Battle& battle, const Link& link) {
    return battle.map().edge_kinds[bridged(battle, link) ? link.bridge_kind : link.kind];
}

inline Gait gait_of(const Battle& battle, Piece piece) {
    if (battle.is(piece, Kind::infantry)) return Gait::foot;
    return battle.is(piece, Kind::artillery) ? Gait::wheeled : Gait::mounted;
}

/// What the edge adds to a move off the road, in halves; none if it is barred.
inline std::optional<int> edge_cost(const Battle& battle, const Link& link, Gait gait) {
    return battle.map().edge_cost(link, kind_of(battle, link), just(gait));
}

/// Whether the edge between two areas lets the piece through. Room and the enemy are not considered.
bool may_cross(const Battle& battle, Piece piece, Area from, Area to);

/// The adjacent areas that an unbroken bridge or the ford leads to.
Areas in_contact_over_water(const Battle& battle, Area area);
/// The adjacent areas that infantry could reach.
inline Areas in_contact_with(const Battle& battle, Area area) {
    const Ground& ground = battle.ground(area);
    return ground.over_water.empty() ? ground.overland : ground.overland | in_contact_over_water(battle, area);
}
/// The areas that are in contact with that side's enemy.
Areas contact_zone(const Battle& battle, Side side);
bool touches_enemy(const Battle& battle, Area area, Side side);
/// Areas to the nearest enemy combat unit, across any edge.
int enemy_distance(const Battle& battle, Area area, Side side);

}  // namespace vedette::area
