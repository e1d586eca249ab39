#include "rules/table/ground.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <tuple>

namespace vedette::table {
namespace {

constexpr double road_width = 1;
/// Room for half a column beside an obstacle, and a little more at the corners where it turns.
constexpr double berth = 1.6;
constexpr double corner_berth = 3.2;

std::uint16_t waypoint(Network& network, Point point) {
    const auto found =
        std::ranges::find_if(network.points, [&](Point known) { return distance(known, point) < road_width / 2; });
    if (found != network.points.end()) return found - network.points.begin();
    network.points.push_back(point);
    return network.points.size() - 1;
}

/// Where other roads cross or touch that stretch, in order along it.
std::vector<Point> junctions(const std::vector<Feature>& roads, Point a, Point b) {
    std::vector<Point> points{a, b};
    for (const Feature& road : roads) {
        for (std::size_t i = 0; i < road.trace.segments(); ++i) {
            if (const auto share = crossing(a, b, road.trace.start(i), road.trace.end(i)))
                points.push_back(a + ((b - a) * *share));
        }
        for (const Point corner : road.trace.points()) {
            if (distance(corner, nearest_on(a, b, corner)) < road_width / 2) points.push_back(corner);
        }
    }
    std::ranges::sort(points, {}, [&](Point point) { return std::tuple(distance(a, point), point.x, point.y); });
    return points;
}

void sieve_roads(Ground& ground) {
    constexpr Point verge{road_width + doubt, road_width + doubt};
    std::vector<Box> boxes;
    ground.road_segments.clear();
    for (const Feature& road : ground.roads) {
        for (std::size_t i = 0; i < road.trace.segments(); ++i) {
            const Box box =
                Box::around(ground.road_segments.emplace_back(std::array{road.trace.start(i), road.trace.end(i)}));
            boxes.push_back({box.least - verge, box.most + verge});
        }
    }
    ground.road_sieve = Sieve(std::move(boxes));
}

bool lay_roads(Ground& ground) {
    Network& network = ground.road_network;
    for (const Feature& road : ground.roads) {
        for (std::size_t i = 0; i < road.trace.segments(); ++i) {
            std::uint16_t last = waypoint(network, road.trace.start(i));
            for (const Point point : junctions(ground.roads, road.trace.start(i), road.trace.end(i))) {
                const std::uint16_t here = waypoint(network, point);
                if (here != last) network.ways.emplace_back(last, here);
                last = here;
            }
            if (network.points.size() > max_waypoints) return false;
        }
    }
    network.connect();
    return true;
}

/// The outline with each edge moved outward by so much.
std::vector<Point> widened(const std::vector<Point>& outline, double inches) {
    double area = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) area += cross(outline[i], outline[(i + 1) % outline.size()]);
    const auto normal = [&](Point a, Point b) {
        return Point{b.y - a.y, a.x - b.x} * ((area > 0 ? 1 : -1) / std::max(distance(a, b), slack));
    };
    std::vector<Point> wider;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point before = normal(outline[(i + outline.size() - 1) % outline.size()], outline[i]);
        const Point after = normal(outline[i], outline[(i + 1) % outline.size()]);
        wider.push_back(outline[i] + ((before + after) * (inches / std::max(0.5, 1 + dot(before, after)))));
    }
    return wider;
}

template <class Thing, class TraceOf>
Sieve sieve_of(const std::vector<Thing>& things, TraceOf trace_of) {
    std::vector<Box> boxes;
    boxes.reserve(things.size());
    for (const Thing& thing : things) boxes.push_back(std::invoke(trace_of, thing).box());
    return Sieve(std::move(boxes));
}

bool find_detours(Ground& ground) {
    std::vector<std::vector<Point>> outlines;
    for (const AreaId id : ground.areas.ids())
        outlines.emplace_back(ground.areas[id].shape.begin(), ground.areas[id].shape.end());
    for (const Feature& pond : ground.ponds) outlines.push_back(pond.trace.points());
    for (const Hill& hill : ground.hills) {
        if (hill.steep) outlines.push_back(hill.trace.points());
    }
    for (const auto& outline : outlines) ground.obstacles.emplace_back(widened(outline, berth), true);
    ground.obstacle_sieve = sieve_of(ground.obstacles, std::identity());
    const auto blocked = [&](const Shape& way) {
        return std::ranges::any_of(ground.obstacles, [&](const Trace& obstacle) { return obstacle.touches(way); });
    };
    Network& network = ground.detours;
    for (const auto& outline : outlines) {
        for (const Point corner : widened(outline, corner_berth)) {
            if (ground.holds(corner) && !blocked(shape_of(corner))) network.points.push_back(corner);
        }
    }
    if (network.points.size() > max_waypoints) return false;
    for (std::size_t a = 0; a < network.points.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (!blocked(shape_of(network.points[a], network.points[b]))) network.ways.emplace_back(a, b);
        }
    }
    network.connect();
    return true;
}

Chart chart_of(const Ground& ground) {
    Chart chart(ground.width, ground.depth);
    for (const AreaId id : ground.areas.ids()) chart.mark_area(ground.areas[id].box, static_cast<unsigned>(id));
    for (const Hill& hill : ground.hills) {
        chart.mark(hill.trace, Nearby::hill);
        if (hill.steep) chart.mark(hill.trace, Nearby::steep);
    }
    for (const Feature& pond : ground.ponds) chart.mark(pond.trace, Nearby::pond);
    for (const Feature& stream : ground.streams) chart.mark(stream.trace, Nearby::stream);
    for (const Feature& brook : ground.brooks) chart.mark(brook.trace, Nearby::brook);
    for (const Feature& road : ground.roads) chart.mark(road.trace, Nearby::road, road_width);
    return chart;
}

}  // namespace

void Network::connect() {
    const std::size_t count = points.size();
    length.assign(count * count, std::numeric_limits<double>::infinity());
    next.assign(count * count, 0);
    const auto join = [&](std::size_t a, std::size_t b) {
        length[(a * count) + b] = distance(points[a], points[b]);
        next[(a * count) + b] = b;
    };
    for (std::size_t a = 0; a < count; ++a) join(a, a);
    for (const auto& [a, b] : ways) {
        join(a, b);
        join(b, a);
    }
    // Floyd and Warshall's.
    for (std::size_t via = 0; via < count; ++via) {
        for (std::size_t a = 0; a < count; ++a) {
            for (std::size_t b = 0; b < count; ++b) {
                const double longer = length[(a * count) + via] + length[(via * count) + b];
                if (longer >= length[(a * count) + b]) continue;
                length[(a * count) + b] = longer;
                next[(a * count) + b] = next[(a * count) + via];
            }
        }
    }
}

bool Ground::survey() {
    chart = chart_of(*this);
    hill_sieve = sieve_of(hills, &Hill::trace);
    std::vector<Box> boxes;
    for (const AreaId id : areas.ids()) {
        areas[id].shape = rectangle(areas[id].box);
        areas[id].patch = Patch(areas[id].box);
        boxes.push_back(areas[id].box);
        areas[id].level = level_at(centre_of(areas[id].shape));
    }
    area_sieve = Sieve(std::move(boxes));
    sieve_roads(*this);
    return lay_roads(*this) && find_detours(*this);
}

int Ground::level_at(Point point) const {
    if (!chart.near({point, point}).has(Nearby::hill)) return 0;
    int level = 0;
    for (const Hill& hill : hills) {
        if (hill.level > level && hill.trace.holds(point)) level = hill.level;
    }
    return level;
}

bool Ground::on_road(Point point) const {
    if (!chart.near({point, point}).has(Nearby::road)) return false;
    return road_sieve.any_near({point, point}, [&](std::size_t number) {
        const auto& [a, b] = road_segments[number];
        return distance(nearest_on(a, b, point), point) <= road_width;
    });
}

std::uint32_t Ground::brooks_under(const Patch& patch) const {
    if (!near(patch).has(Nearby::brook)) return 0;
    std::uint32_t under = 0;
    for (std::size_t i = 0; i < brooks.size(); ++i) under |= brooks[i].trace.touches(patch) ? 1U << i : 0U;
    return under;
}

AreaId Ground::area_under(const Shape& shape, const Nearby& nearby, AreaId but) const {
    if (nearby.areas == 0) return AreaId::none;
    const Box around = Box::around(shape);
    for (std::uint64_t left = nearby.areas; left != 0; left &= left - 1) {
        const auto id = static_cast<AreaId>(std::countr_zero(left));
        if (id != but && areas[id].box.near(around) && overlap(areas[id].shape, shape)) return id;
    }
    return AreaId::none;
}

}  // namespace vedette::table
