#include "formats/read/table/traces_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/read/table/entries_file.hpp"

namespace vedette::table::loading {
namespace {

std::optional<std::pair<double, double>> read_pair(const Field& field, double first_most, double second_most,
                                                   std::string_view form) {
    const auto items = field.items();
    if (items.size() != 2) {
        field.fault(fmt::format("give two numbers of inches, as {}", form));
        return std::nullopt;
    }
    const auto first = read_inches(items[0], 0, first_most);
    const auto second = read_inches(items[1], 0, second_most);
    if (!first || !second) return std::nullopt;
    return std::pair(*first, *second);
}

std::optional<std::pair<double, double>> read_span(const Field& field, double most) {
    const auto ends = read_pair(field, most, most, "[from, to]");
    if (!ends) return std::nullopt;
    if (std::abs(ends->first - ends->second) >= 1) return std::minmax(ends->first, ends->second);
    field.fault("its two ends must be an inch apart or more");
    return std::nullopt;
}

std::optional<Trace> read_trace(const Field& field, const Ground& ground, bool closed) {
    const std::string_view kind = closed ? "outline" : "line";
    const auto items = field.items();
    if (field.over_limit(items.size(), most_trace_points, fmt::format("points in one {}", kind))) return std::nullopt;
    std::vector<Point> points;
    for (const Field& item : items) {
        if (const auto point = read_point(item, ground)) points.push_back(*point);
    }
    if (points.size() != items.size()) return std::nullopt;
    // Many people close an outline by giving its first point again.
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (closed && points.size() > 1 && points.front() == points.back()) points.pop_back();
    const std::size_t fewest = closed ? 3 : 2;
    if (points.size() >= fewest) return Trace(std::move(points), closed);
    field.fault(fmt::format("broken {}: it needs {} different points or more, as [[x, y], [x, y], …]", kind, fewest));
    return std::nullopt;
}

/// Where an outline crosses, touches or doubles back on itself.
std::optional<Point> self_crossing(const Trace& outline) {
    const std::size_t count = outline.segments();
    for (std::size_t i = 0; i < count; ++i) {
        const Point along = outline.end(i) - outline.start(i);
        const Point onward = outline.end((i + 1) % count) - outline.end(i);
        if (std::abs(cross(along, onward)) < 1e-6 && dot(along, onward) < 0) return outline.end(i);
        for (std::size_t j = i + 2; j < (i == 0 ? count - 1 : count); ++j) {
            if (const auto share = crossing(outline.start(i), outline.end(i), outline.start(j), outline.end(j))) {
                return rounded(outline.start(i) + (along * *share));
            }
        }
    }
    return std::nullopt;
}

/// Whether the ground just inside one of `a`'s edges is in `b`.
bool edge_intrudes(const Trace& a, const Trace& b) {
    constexpr double hair = 1e-5;
    double area = 0;
    for (std::size_t i = 0; i < a.segments(); ++i) area += cross(a.start(i), a.end(i));
    for (std::size_t i = 0; i < a.segments(); ++i) {
        const Point along = a.end(i) - a.start(i);
        const Point inward = Point{-along.y, along.x} * (std::copysign(hair, area) / distance(a.start(i), a.end(i)));
        if (b.length_inside(a.start(i) + inward, a.end(i) + inward) > slack) return true;
    }
    return false;
}

}  // namespace

std::optional<Point> read_point(const Field& field, const Ground& ground) {
    const auto pair = read_pair(field, ground.width, ground.depth, "[x, y]");
    if (!pair) return std::nullopt;
    return Point{pair->first, pair->second};
}

std::optional<Box> read_box(const Field& entry, const Ground& ground) {
    const auto x = read_span(entry["x"], ground.width);
    const auto y = read_span(entry["y"], ground.depth);
    if (!x || !y) return std::nullopt;
    return Box{{x->first, y->first}, {x->second, y->second}};
}

std::optional<Trace> read_line(const Field& field, const Ground& ground) {
    return read_trace(field, ground, false);
}

std::optional<Trace> read_edge_line(const Field& field, const Ground& ground) {
    auto line = read_line(field, ground);
    for (std::size_t i = 0; line && i < line->segments(); ++i) {
        const Point a = line->start(i);
        const Point b = line->end(i);
        if (a.x == b.x && (a.x == 0 || a.x == ground.width)) continue;
        if (a.y == b.y && (a.y == 0 || a.y == ground.depth)) continue;
        field.fault(fmt::format("from [{}, {}] to [{}, {}] is not along the table's edge", a.x, a.y, b.x, b.y));
        return std::nullopt;
    }
    return line;
}

std::optional<Trace> read_outline(const Field& entry, const Ground& ground) {
    const Field points = entry["points"];
    const bool has_x = entry["x"].present();
    const bool has_y = entry["y"].present();
    if (points.present() == (has_x || has_y)) {
        entry.fault("give either its points, or its x and y; to change one for the other, remove the old");
        return std::nullopt;
    }
    if (!points.present()) {
        const auto box = read_box(entry, ground);
        if (!box) return std::nullopt;
        return Trace({box->least, {box->most.x, box->least.y}, box->most, {box->least.x, box->most.y}}, true);
    }
    auto outline = read_trace(points, ground, true);
    if (const auto at = outline ? self_crossing(*outline) : std::nullopt) {
        points.fault(fmt::format("broken outline: it crosses itself at [{}, {}]", at->x, at->y));
        return std::nullopt;
    }
    return outline;
}

bool share_ground(const Trace& a, const Trace& b) {
    return a.box().near(b.box()) && (edge_intrudes(a, b) || edge_intrudes(b, a));
}

}  // namespace vedette::table::loading
