#include <algorithm>
#include <array>
#include <limits>

#include "rules/table/steering.hpp"

namespace vedette::table {
namespace {

constexpr double unreachable = std::numeric_limits<double>::infinity();

void add_point(Route& route, Point from, Point point) {
    constexpr double same_place = 0.3;
    if (route.size() < Route::capacity && distance(route.empty() ? from : route.back(), point) > same_place)
        route.push_back(point);
}

void add_way(Route& route, Point from, const Network& network, std::size_t first, std::size_t last) {
    for (; first != last && route.size() < Route::capacity;
         first = network.next[(first * network.points.size()) + last]) {
        add_point(route, from, network.points[first]);
    }
    add_point(route, from, network.points[last]);
}

/// The nearest point of any road, and the ends of its stretch.
struct Roadside {
    Point at{};
    std::array<std::size_t, 2> ends{};
};

Roadside roadside(const Network& roads, Point point) {
    Roadside best;
    double least = unreachable;
    for (const auto& [a, b] : roads.ways) {
        const Point at = nearest_on(roads.points[a], roads.points[b], point);
        if (distance(at, point) >= least) continue;
        least = distance(at, point);
        best = {at, {a, b}};
    }
    return best;
}

/// An obstacle that an end lies in is in the way only if the line goes well into it.
bool is_open(const Ground& ground, Point a, Point b) {
    constexpr double grazing = 0.2;
    constexpr double leaving = 2.5;
    const Box box = Box::around(std::array{a, b});
    return !ground.obstacle_sieve.any_near(box, [&](std::size_t number) {
        const Trace& obstacle = ground.obstacles[number];
        const double inside = obstacle.length_inside(a, b);
        return inside > grazing && (inside > leaving || !obstacle.holds(a)) && !obstacle.holds(b);
    });
}

}  // namespace

Route road_route(const Ground& ground, Point from, Point to) {
    const Network& roads = ground.road_network;
    Route route;
    if (!roads.ways.empty()) {
        const Roadside start = roadside(roads, from);
        const Roadside end = roadside(roads, to);
        double least = start.ends == end.ends ? 0 : unreachable;
        std::array<std::size_t, 2> best{};
        for (const std::size_t a : start.ends) {
            for (const std::size_t b : end.ends) {
                const double length = distance(start.at, roads.points[a]) +
                                      roads.length[(a * roads.points.size()) + b] + distance(roads.points[b], end.at);
                if (length < least) best = {a, b};
                least = std::min(least, length);
            }
        }
        if (least < unreachable) {
            if (!ground.on_road(from)) add_point(route, from, start.at);
            if (start.ends != end.ends) add_way(route, from, roads, best[0], best[1]);
            add_point(route, from, end.at);
        }
    }
    add_point(route, from, to);
    return route;
}

Route open_route(const Ground& ground, Point from, Point to) {
    const Network& network = ground.detours;
    const std::size_t count = network.points.size();
    Route route;
    if (!is_open(ground, from, to)) {
        // Corners that lie far out of the way are not worth a look.
        const double longest = (1.5 * distance(from, to)) + 40;
        FixedList<std::uint16_t, max_waypoints> firsts;
        FixedList<std::uint16_t, max_waypoints> lasts;
        for (std::size_t i = 0; i < count; ++i) {
            if (distance(from, network.points[i]) + distance(network.points[i], to) > longest) continue;
            if (is_open(ground, from, network.points[i])) firsts.push_back(i);
            if (is_open(ground, network.points[i], to)) lasts.push_back(i);
        }
        double least = unreachable;
        std::array<std::size_t, 2> best{};
        for (const std::size_t a : firsts) {
            for (const std::size_t b : lasts) {
                const double length = distance(from, network.points[a]) + network.length[(a * count) + b] +
                                      distance(network.points[b], to);
                if (length < least) best = {a, b};
                least = std::min(least, length);
            }
        }
        if (least < unreachable) add_way(route, from, network, best[0], best[1]);
    }
    if (route.size() < Route::capacity && from != to) route.push_back(to);
    return route;
}

}  // namespace vedette::table
