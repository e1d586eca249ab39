#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "core/roster.hpp"
#include "rules/table/chart.hpp"

namespace vedette::table {

/// Each capacity counts the unused id 0.
inline constexpr std::size_t max_areas = 64;
inline constexpr std::size_t max_brooks = 32;
/// Corners of roads, with their junctions; and corners of areas, ponds and steep hills.
inline constexpr std::size_t max_waypoints = 400;

enum class AreaId : std::uint8_t { none };
enum class Cover : std::uint8_t { none, light, heavy };

/// A village, castle or walled wood, which holds one battalion.
struct Area {
    /// Its id in files, and what the map calls it.
    std::string name;
    std::string label;
    /// For drawing: village, castle or wood.
    std::string look;
    Box box;
    Cover cover = Cover::light;
    int melee_bonus = 0;
    /// Closed to cavalry and guns even by road.
    bool infantry_only = false;

    // Worked out by Ground::survey().
    Shape shape;
    Patch patch{};
    int level = 0;
};

struct Feature {
    std::string label;
    Trace trace;
};

struct Hill : Feature {
    /// 1 or 2.
    int level = 1;
    bool steep = false;
};

/// Points joined by straight ways, with the shortest route between every pair.
struct Network {
    std::vector<Point> points;
    /// By `from * points.size() + to`.
    std::vector<double> length;
    std::vector<std::uint16_t> next;
    /// The pairs that are joined directly.
    std::vector<std::pair<std::uint16_t, std::uint16_t>> ways;

    /// Works out `length` and `next` from `ways`.
    void connect();
};

struct Ground {
    double width = 0;
    double depth = 0;
    /// The side of a lettered board, for drawing and for naming places.
    double board = 0;

    Roster<AreaId, Area, max_areas> areas;
    /// Closed outlines.
    std::vector<Hill> hills;
    std::vector<Feature> ponds;
    /// Open lines. A stream halves a move and unforms; a brook costs two inches.
    std::vector<Feature> streams;
    std::vector<Feature> brooks;
    std::vector<Feature> roads;
    /// Where roads cross streams, for drawing.
    std::vector<Point> bridges;
    /// A column of route on a road crosses a stream unhindered.
    bool bridges_help = false;

    // Worked out by survey().
    Chart chart;
    /// Of the areas, from the first, and of the hills.
    Sieve area_sieve;
    Sieve hill_sieve;
    std::vector<std::array<Point, 2>> road_segments;
    Sieve road_sieve;
    Network road_network;
    /// What troops go round when they are left to find their own way, and the ways round.
    std::vector<Trace> obstacles;
    Sieve obstacle_sieve;
    Network detours;

    /// False if either network would have more than max_waypoints.
    [[nodiscard]] bool survey();

    [[nodiscard]] bool holds(Point point) const {
        return point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= depth;
    }
    [[nodiscard]] int level_at(Point point) const;
    [[nodiscard]] bool on_road(Point point) const;

    // A `Figure` is a Shape or a Patch.

    template <class Figure>
    [[nodiscard]] bool on_steep(const Figure& figure) const {
        return on_steep(figure, near(figure));
    }
    template <class Figure>
    [[nodiscard]] bool on_pond(const Figure& figure) const {
        return on_pond(figure, near(figure));
    }
    template <class Figure>
    [[nodiscard]] bool on_stream(const Figure& figure) const {
        return on_stream(figure, near(figure));
    }
    /// A bit for each brook that it touches.
    [[nodiscard]] std::uint32_t brooks_under(const Patch& patch) const;
    /// The first area that it overlaps, other than `but`; or `none`.
    template <class Figure>
    [[nodiscard]] AreaId area_under(const Figure& figure, AreaId but = AreaId::none) const {
        return area_under(figure, near(figure), but);
    }

    /// For several questions about one figure, the chart need be read only once.
    [[nodiscard]] Nearby near(const Shape& shape) const { return chart.near(Box::around(shape)); }
    [[nodiscard]] Nearby near(const Patch& patch) const { return chart.near(patch.box()); }
    template <class Figure>
    [[nodiscard]] bool on_steep(const Figure& figure, const Nearby& nearby) const {
        return nearby.has(Nearby::steep) &&
               std::ranges::any_of(hills, [&](const Hill& hill) { return hill.steep && hill.trace.touches(figure); });
    }
    template <class Figure>
    [[nodiscard]] bool on_pond(const Figure& figure, const Nearby& nearby) const {
        return nearby.has(Nearby::pond) && any_touches(ponds, figure);
    }
    template <class Figure>
    [[nodiscard]] bool on_stream(const Figure& figure, const Nearby& nearby) const {
        return nearby.has(Nearby::stream) && any_touches(streams, figure);
    }
    [[nodiscard]] AreaId area_under(const Shape& shape, const Nearby& nearby, AreaId but = AreaId::none) const;
    [[nodiscard]] AreaId area_under(const Patch& patch, const Nearby& nearby, AreaId but = AreaId::none) const {
        for (std::uint64_t left = nearby.areas; left != 0; left &= left - 1) {
            const auto id = static_cast<AreaId>(std::countr_zero(left));
            if (id != but && patch.overlaps(areas[id].patch)) return id;
        }
        return AreaId::none;
    }

private:
    template <class Figure>
    static bool any_touches(const std::vector<Feature>& features, const Figure& figure) {
        return std::ranges::any_of(features, [&](const Feature& feature) { return feature.trace.touches(figure); });
    }
};

}  // namespace vedette::table
