#include "rules/area/map.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/serial.hpp"

namespace vedette::area {
namespace {

double dot(Point origin, Point a, Point b) {
    return (static_cast<double>(a.x - origin.x) * (b.x - origin.x)) +
           (static_cast<double>(a.y - origin.y) * (b.y - origin.y));
}

bool within_80_degrees(Point origin, Point a, Point b) {
    constexpr double cosine = 0.17364817766693033;
    return dot(origin, a, b) >= cosine * std::sqrt(dot(origin, a, a) * dot(origin, b, b));
}

/// Fire from afar comes in by the neighbour that lies most nearly in its direction.
Area way_in(const Map& map, const Ground& target, Area from) {
    if (target.neighbours.has(from)) return from;
    const auto in_line = [&](const Link& link) {
        const Point next = map.areas[link.to].centre;
        return dot(target.centre, next, map.areas[from].centre) / std::sqrt(dot(target.centre, next, next));
    };
    return std::ranges::max_element(target.links, {}, in_line)->to;
}

/// Notes the links' fixed costs as well.
Strides strides_from(const Map& map, Ground& ground, Gaits gaits) {
    Strides strides{.other = ground.over_water};
    for (Link& link : ground.links) {
        if (ground.over_water.has(link.to)) continue;
        if (link.road) {
            strides.by_road.add(link.to);
        } else if (const auto edge = map.edge_cost(link, map.edge_kinds[link.kind], gaits)) {
            const int cost = *edge + map.terrain[map.areas[link.to].terrain].half_mp;
            link.fixed_costs[gaits] = static_cast<std::int16_t>(cost);
            Areas& alike = cost == Strides::easy_cost   ? strides.easy
                           : cost == Strides::hard_cost ? strides.hard
                                                        : strides.other;
            alike.add(link.to);
        }
    }
    return strides;
}

void survey_links(Map& map, Area area) {
    Ground& ground = map.areas[area];
    std::ranges::sort(ground.links, {}, &Link::to);
    ground.link_numbers.resize(map.areas.ids().size() + 1);
    for (Link& link : ground.links) {
        ground.link_numbers[static_cast<std::size_t>(link.to)] = &link - ground.links.data();
        ground.neighbours.add(link.to);
        link.crossings = map.crossings.ids().where(
            [&](Crossing id) { return Areas{map.crossings[id].a, map.crossings[id].b} == Areas{area, link.to}; });
        const bool walkable = map.edge_kinds[link.kind].half_mp[Gait::foot] || (link.road && link.crossings.empty());
        const bool by_ford = area == map.ford.area || link.to == map.ford.area;
        if (walkable && !by_ford) ground.overland.add(link.to);
        if (by_ford || !link.crossings.empty()) ground.over_water.add(link.to);
        for (const Link& other : ground.links) {
            if (within_80_degrees(ground.centre, map.areas[link.to].centre, map.areas[other.to].centre)) {
                link.front.add(other.to);
            }
        }
    }
}

/// Calls `reach` with each area and its distance, going only by the links that `follows` accepts.
template <class Follows, class Reach>
void spread(const Map& map, Area from, Follows follows, Reach reach) {
    Areas seen{from};
    Areas fringe = seen;
    for (int steps = 0; !fringe.empty(); ++steps) {
        Areas next;
        for (const Area area : fringe) {
            reach(area, steps);
            for (const Link& link : map.areas[area].links) next.add(follows(area, link) ? link.to : Area::none);
        }
        fringe = next - seen;
        seen |= next;
    }
}

}  // namespace

void Map::survey() {
    serial = next_serial();
    constexpr int farthest = std::numeric_limits<std::uint8_t>::max();
    for (const Area area : areas.ids()) survey_links(*this, area);
    waterside = areas.ids().where([&](Area area) { return !areas[area].over_water.empty(); });
    easy_going =
        areas.ids().where([&](Area area) { return terrain[areas[area].terrain].half_mp == Strides::easy_cost; });
    for (Gaits gaits = 1; gaits < mixes_of_gaits; ++gaits) {
        strides[gaits].resize(1);
        for (const Area area : areas.ids()) strides[gaits].push_back(strides_from(*this, areas[area], gaits));
    }
    areas[Area::none].distance.assign(areas.ids().size() + 1, farthest);
    for (const Area area : areas.ids()) {
        Ground& ground = areas[area];
        if (!ground.works_front.empty()) {
            ground.before_works = (areas.ids() - Areas{area}).where([&](Area from) {
                return ground.works_front.has(way_in(*this, ground, from));
            });
        }
        ground.distance = areas[Area::none].distance;
        spread(
            *this, area, [](Area, const Link&) { return true; },
            [&](Area to, int steps) { ground.distance[static_cast<std::size_t>(to)] = std::min(steps, farthest); });
        spread(
            *this, area,
            [&](Area from, const Link& link) {
                return !edge_kinds[link.kind].river && from != ford.area && link.to != ford.area;
            },
            [&](Area to, int) { ground.bank.add(to); });
    }
}

std::optional<int> Map::edge_cost(const Link& link, const EdgeKind& kind, Gaits gaits) const {
    const bool steep = link.slope != Slope::level && link.slope_hinders_movement;
    int most = 0;
    for (const Gait gait : {Gait::foot, Gait::mounted, Gait::wheeled}) {
        if ((gaits & just(gait)) == 0) continue;
        if (!kind.half_mp[gait] || (steep && gait == Gait::wheeled)) return std::nullopt;
        most = std::max(most, *kind.half_mp[gait]);
    }
    return most + (steep && link.slope == Slope::up ? uphill_half_mp : 0);
}

const Link* Map::link(Area from, Area to) const {
    const auto found = std::ranges::find(areas[from].links, to, &Link::to);
    return found == areas[from].links.end() ? nullptr : &*found;
}

}  // namespace vedette::area
