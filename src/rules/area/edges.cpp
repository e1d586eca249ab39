#include "rules/area/edges.hpp"

#include <limits>

#include "rules/area/ford.hpp"

namespace vedette::area {

bool may_cross(const Battle& battle, Piece piece, Area from, Area to) {
    const Link* link = battle.map().link(from, to);
    if (link == nullptr || (battle.is_ford(to) && !may_ford(battle, piece))) return false;
    return has_road(battle, *link) || edge_cost(battle, *link, gait_of(battle, piece));
}

Areas in_contact_over_water(const Battle& battle, Area area) {
    Areas areas;
    for (const Link& link : battle.ground(area).links) {
        const bool forded = battle.position.ford.located && (battle.is_ford(area) || battle.is_ford(link.to));
        if (forded || bridged(battle, link)) areas.add(link.to);
    }
    return areas;
}

Areas contact_zone(const Battle& battle, Side side) {
    Areas zone;
    Areas by_water;
    for (const Area area : battle.enemy_areas(side)) {
        zone |= battle.ground(area).overland;
        by_water |= battle.ground(area).over_water;
    }
    for (const Area area : by_water - zone) {
        if (in_contact_over_water(battle, area).meets(battle.enemy_areas(side))) zone.add(area);
    }
    return zone;
}

bool touches_enemy(const Battle& battle, Area area, Side side) {
    return in_contact_with(battle, area).meets(battle.enemy_areas(side));
}

int enemy_distance(const Battle& battle, Area area, Side side) {
    int least = std::numeric_limits<std::uint8_t>::max();
    for (const Area enemy : battle.enemy_areas(side)) least = std::min(least, battle.map().distance(area, enemy));
    return least;
}

}  // namespace vedette::area
