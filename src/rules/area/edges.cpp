#include "rules/area/edges.hpp"

#include <limits>

#include "rules/area/ford.hpp"

namespace vedette::area {

Gait gait_of(const Battle& battle, Piece piece) {
    if (battle.is(piece, Kind::infantry)) return Gait::foot;
    return battle.is(piece, Kind::artillery) ? Gait::wheeled : Gait::mounted;
}

std::optional<int> edge_cost(const Battle& battle, const Link& link, Gait gait) {
    const auto cost = kind_of(battle, link).half_mp[gait];
    if (!cost || link.slope == Slope::level || !link.slope_hinders_movement) return cost;
    if (gait == Gait::wheeled) return std::nullopt;
    return *cost + (link.slope == Slope::up ? battle.map().uphill_half_mp : 0);
}

bool may_cross(const Battle& battle, Piece piece, Area from, Area to) {
    const Link* link = battle.map().link(from, to);
    if (link == nullptr || (battle.is_ford(to) && !may_ford(battle, piece))) return false;
    return has_road(battle, *link) || edge_cost(battle, *link, gait_of(battle, piece));
}

Areas in_contact_with(const Battle& battle, Area area) {
    const Ground& ground = battle.ground(area);
    Areas areas = ground.overland;
    if (areas == ground.neighbours) return areas;
    for (const Link& link : ground.links) {
        const bool forded = battle.position.ford.located && (battle.is_ford(area) || battle.is_ford(link.to));
        if (forded || bridged(battle, link)) areas.add(link.to);
    }
    return areas;
}

Areas contact_zone(const Battle& battle, Side side) {
    Areas zone;
    for (const Area area : battle.occupied(enemy_of(side))) zone |= in_contact_with(battle, area);
    return zone;
}

bool touches_enemy(const Battle& battle, Area area, Side side) {
    return in_contact_with(battle, area).meets(battle.occupied(enemy_of(side)));
}

int enemy_distance(const Battle& battle, Area area, Side side) {
    int least = std::numeric_limits<std::uint8_t>::max();
    for (const Area enemy : battle.occupied(enemy_of(side)))
        least = std::min(least, battle.map().distance(area, enemy));
    return least;
}

}  // namespace vedette::area
