#include "formats/read/area/outlines.hpp"

#include <algorithm>
#include <boost/polygon/point_data.hpp>
#include <boost/polygon/voronoi.hpp>
#include <cmath>
#include <cstdint>
#include <utility>

namespace vedette::area {
namespace outlining {
namespace {

using Site = boost::polygon::point_data<int>;
using Diagram = boost::polygon::voronoi_diagram<double>;

/// The centres, and then their reflections in the four sides of the sheet, which clip every real cell to it.
std::vector<Site> sites_of(const Map& map) {
    std::vector<Site> sites;
    for (const Area area : map.areas.ids()) sites.emplace_back(map.areas[area].centre.x, map.areas[area].centre.y);
    for (const Area area : map.areas.ids()) {
        const auto [x, y] = map.areas[area].centre;
        for (const Point corner : {map.south_west, map.north_east}) {
            sites.emplace_back((2 * corner.x) - x, y);
            sites.emplace_back(x, (2 * corner.y) - y);
        }
    }
    return sites;
}

std::int64_t squared_length(Point a, Point b) {
    const std::int64_t x = a.x - b.x;
    const std::int64_t y = a.y - b.y;
    return (x * x) + (y * y);
}

class Cells {
public:
    explicit Cells(const Map& map) : map_(&map) {
        const auto sites = sites_of(map);
        boost::polygon::construct_voronoi(sites.begin(), sites.end(), &diagram_);
        const auto within = [](double value, int least, int most) {
            return static_cast<int>(std::lround(std::clamp<double>(value, least, most)));
        };
        for (const auto& vertex : diagram_.vertices()) {
            corners_.push_back({within(vertex.x(), map.south_west.x, map.north_east.x),
                                within(vertex.y(), map.south_west.y, map.north_east.y)});
        }
        for (const auto& edge : diagram_.edges()) close_if_sliver(edge);
    }

    [[nodiscard]] const Diagram::cell_container_type& all() const { return diagram_.cells(); }

    /// `none` for a reflection.
    [[nodiscard]] Area area_of(const Diagram::cell_type& cell) const {
        const std::size_t id = cell.source_index() + 1;
        return std::cmp_less_equal(id, map_->areas.ids().size()) ? static_cast<Area>(id) : Area::none;
    }

    [[nodiscard]] std::vector<Point> outline(const Diagram::cell_type& cell) const {
        std::vector<Point> points;
        const auto* edge = cell.incident_edge();
        do {
            const Point point = corner(edge->vertex0());
            if (std::ranges::find(points, point) == points.end()) points.push_back(point);
            edge = edge->next();
        } while (edge != cell.incident_edge());
        return points;
    }

private:
    [[nodiscard]] Point corner(const Diagram::vertex_type* vertex) const {
        return corners_[vertex - diagram_.vertices().data()];
    }

    [[nodiscard]] bool on_rim(Point point) const {
        return point.x == map_->south_west.x || point.x == map_->north_east.x || point.y == map_->south_west.y ||
               point.y == map_->north_east.y;
    }

    void close_if_sliver(const Diagram::edge_type& edge) {
        const Area a = area_of(*edge.cell());
        const Area b = area_of(*edge.twin()->cell());
        if (a == Area::none || b == Area::none || map_->link(a, b) != nullptr) return;
        const Point from = corner(edge.vertex0());
        const Point to = corner(edge.vertex1());
        // A sliver is under a quarter of the way between the centres.
        if (16 * squared_length(from, to) >= squared_length(map_->areas[a].centre, map_->areas[b].centre)) return;
        const Point joint = on_rim(from) ? from : on_rim(to) ? to : halfway(from, to);
        std::ranges::replace_if(corners_, [&](Point point) { return point == from || point == to; }, joint);
    }

    const Map* map_;
    Diagram diagram_;
    std::vector<Point> corners_;
};

bool has_side(const std::vector<Point>& outline, Point a, Point b) {
    const std::size_t size = outline.size();
    const auto at = static_cast<std::size_t>(std::ranges::find(outline, a) - outline.begin());
    return at < size && (outline[(at + 1) % size] == b || outline[(at + size - 1) % size] == b);
}

}  // namespace
}  // namespace outlining

void draw_outlines(Map& map) {
    const outlining::Cells cells(map);
    for (const auto& cell : cells.all()) {
        const Area area = cells.area_of(cell);
        if (area != Area::none && map.areas[area].outline.empty()) map.areas[area].outline = cells.outline(cell);
    }
}

std::vector<Point> shared_line(const Ground& a, const Ground& b) {
    const std::size_t size = a.outline.size();
    std::vector<Point> longest;
    std::vector<Point> run;
    // Twice round, since the stretch may span the outline's first corner.
    for (std::size_t i = 0; i < 2 * size && run.size() <= size; ++i) {
        const Point from = a.outline[i % size];
        const Point to = a.outline[(i + 1) % size];
        if (!outlining::has_side(b.outline, from, to)) {
            run.clear();
            continue;
        }
        if (run.empty()) run.push_back(from);
        run.push_back(to);
        if (run.size() > longest.size()) longest = run;
    }
    if (!longest.empty()) return longest;
    const Point middle = halfway(a.centre, b.centre);
    const Point across{(a.centre.y - b.centre.y) / 4, (b.centre.x - a.centre.x) / 4};
    return {{middle.x - across.x, middle.y - across.y}, {middle.x + across.x, middle.y + across.y}};
}

Point halfway(Point a, Point b) {
    return {(a.x + b.x) / 2, (a.y + b.y) / 2};
}

}  // namespace vedette::area
