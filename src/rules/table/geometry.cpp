#include "rules/table/geometry.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>
#include <utility>

namespace vedette::table {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// The square of an edge so short that its direction is only rounding error.
constexpr double no_length = 1e-12;

/// By its series, since libraries' sines differ in the last place.
constexpr auto sines = [] {
    std::array<double, 360> table{};
    for (int degrees = 1; degrees <= 90; ++degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        double term = angle;
        double sum = 0;
        for (int n = 1; n < 30; n += 2) {
            sum += term;
            term *= -angle * angle / ((n + 1) * (n + 2));
        }
        table[degrees] = table[180 - degrees] = degrees == 90 ? 1 : sum;
        table[180 + degrees] = table[360 - degrees] = -table[degrees];
    }
    return table;
}();

Point next_corner(const Shape& shape, std::size_t corner) {
    return shape[corner + 1 == shape.size() ? 0 : corner + 1];
}

/// Outward, for an edge of a clockwise shape; not of unit length.
Point outward(const Shape& shape, std::size_t edge) {
    const Point along = next_corner(shape, edge) - shape[edge];
    return {along.y, -along.x};
}

/// Whether some edge of `a` has all of `b` outside it, or less than `depth` inside.
bool has_parting_edge(const Shape& a, const Shape& b, double depth) {
    for (std::size_t edge = 0; edge < a.size(); ++edge) {
        const Point normal = outward(a, edge);
        const double squared = dot(normal, normal);
        if (squared < no_length) continue;
        const double deepest = depth * depth * squared;
        const auto is_inside = [&, from = a[edge]](Point corner) {
            const double out = dot(corner - from, normal);
            return out * std::abs(out) <= -deepest && out < 0;
        };
        if (std::ranges::none_of(b, is_inside)) return true;
    }
    return false;
}

/// Whether some edge of `a` has all of `b` more than so many inches outside it.
bool has_edge_clear_by(const Shape& a, const Shape& b, double inches) {
    for (std::size_t edge = 0; edge < a.size(); ++edge) {
        const Point normal = outward(a, edge);
        double least = infinity;
        for (const Point corner : b) least = std::min(least, dot(corner - a[edge], normal));
        if (least > slack && least * least > inches * inches * dot(normal, normal)) return true;
    }
    return false;
}

/// For shapes that are apart, so that the nearest edge to a corner is one that faces it.
double squared_from_corners(const Shape& a, const Shape& b) {
    const double behind = b.size() > 2 ? -slack : -infinity;
    double least = infinity;
    for (std::size_t edge = 0; edge < b.size(); ++edge) {
        const Point from = b[edge];
        const Point to = next_corner(b, edge);
        for (const Point corner : a) {
            if (cross(corner - from, to - from) < behind) continue;
            const Point offset = corner - nearest_on(from, to, corner);
            least = std::min(least, dot(offset, offset));
        }
    }
    return least;
}

bool intersect(const Shape& a, const Shape& b, double depth) {
    return (a.size() > 2 || b.size() > 2 || (a.size() == 2 && b.size() == 2)) && !has_parting_edge(a, b, depth) &&
           !has_parting_edge(b, a, depth);
}

}  // namespace

constexpr std::array<Point, 360> headings = [] {
    std::array<Point, 360> table{};
    for (int degrees = 0; degrees < 360; ++degrees) table[degrees] = {sines[degrees], -sines[(degrees + 90) % 360]};
    return table;
}();

int bearing(Point from, Point to) {
    const double across = std::abs(to.x - from.x);
    const double along = std::abs(to.y - from.y);
    if (across == 0 && along == 0) return 0;
    // A polynomial for the arctangent, good to a tenth of a degree.
    const double ratio = std::min(across, along) / std::max(across, along);
    double degrees = (45 * ratio) + (ratio * (1 - ratio) * (14.02 + (3.8 * ratio)));
    if (across > along) degrees = 90 - degrees;
    if (to.y > from.y) degrees = 180 - degrees;
    return normal_facing(static_cast<int>(nearest_whole(to.x < from.x ? -degrees : degrees)));
}

Shape rectangle(const Box& box) {
    return rectangle({{(box.least.x + box.most.x) / 2, box.least.y}, 0},
                     {box.most.x - box.least.x, box.most.y - box.least.y});
}

Shape shifted(Shape shape, Point by) {
    for (Point& corner : shape) corner = corner + by;
    return shape;
}

Shape swept(const Shape& shape, Point by) {
    Shape hull;
    bool led = dot(outward(shape, shape.size() - 1), by) > 0;
    for (std::size_t corner = 0; corner < shape.size(); ++corner) {
        const bool leads = dot(outward(shape, corner), by) > 0;
        hull.push_back(led ? shape[corner] + by : shape[corner]);
        if (leads != led) hull.push_back(leads ? shape[corner] + by : shape[corner]);
        led = leads;
    }
    if (hull.size() > shape.size() || shape.size() > 2) return hull;
    // A point, or a segment that slides along itself, has no leading edge.
    const bool first_leads = dot(shape[0] - shape.back(), by) > 0;
    return first_leads ? shape_of(shape.back(), shape[0] + by) : shape_of(shape[0], shape.back() + by);
}

Shape clipped(const Shape& shape, Point origin, Point normal) {
    Shape part;
    for (std::size_t corner = 0; corner < shape.size(); ++corner) {
        const Point next = next_corner(shape, corner);
        const double here = dot(shape[corner] - origin, normal);
        const double there = dot(next - origin, normal);
        if (here >= 0) part.push_back(shape[corner]);
        if (here * there < 0) part.push_back(shape[corner] + ((next - shape[corner]) * (here / (here - there))));
    }
    return part;
}

Point centre_of(const Shape& shape) {
    Point sum{};
    for (const Point corner : shape) sum = sum + corner;
    return sum * (1.0 / static_cast<double>(shape.size()));
}

Point nearest_in(const Shape& shape, Point to) {
    if (intersect(shape, shape_of(to), 0)) return to;
    Point best = shape[0];
    for (std::size_t edge = 0; edge < shape.size(); ++edge) {
        const Point point = nearest_on(shape[edge], next_corner(shape, edge), to);
        if (dot(point - to, point - to) < dot(best - to, best - to)) best = point;
    }
    return best;
}

bool overlap(const Shape& a, const Shape& b) {
    return intersect(a, b, slack);
}

double gap(const Shape& a, const Shape& b) {
    return intersect(a, b, 0) ? 0 : std::sqrt(std::min(squared_from_corners(a, b), squared_from_corners(b, a)));
}

bool gap_within(const Shape& a, const Shape& b, double inches) {
    if (distance(a[0], b[0]) < inches - slack) return true;
    if (has_edge_clear_by(b, a, inches + slack) || has_edge_clear_by(a, b, inches + slack)) return false;
    return gap(a, b) <= inches;
}

std::optional<double> run_to_contact(const Shape& moving, Point direction, const Shape& fixed) {
    if (moving.size() + fixed.size() < 4) return std::nullopt;
    double touches = 0;
    double enters = 0;
    double leaves = infinity;
    // Each edge parts the two until, or from, some distance.
    const auto narrow = [&](const Shape& edges, const Shape& corners, double sign) {
        for (std::size_t edge = 0; edge < edges.size(); ++edge) {
            const Point normal = outward(edges, edge);
            const double squared = dot(normal, normal);
            if (squared < no_length) continue;
            double apart = infinity;
            for (const Point corner : corners) apart = std::min(apart, dot(corner - edges[edge], normal));
            const double to_overlap = apart + (slack * std::sqrt(squared));
            const double closing = sign * dot(direction, normal);
            if (std::abs(closing) < 1e-9) {
                if (to_overlap > 0) leaves = -1;
            } else if (closing > 0) {
                touches = std::max(touches, apart / closing);
                enters = std::max(enters, to_overlap / closing);
            } else {
                leaves = std::min(leaves, to_overlap / closing);
            }
        }
    };
    narrow(moving, fixed, 1);
    narrow(fixed, moving, -1);
    return enters < leaves ? std::optional(touches) : std::nullopt;
}

std::optional<double> crossing(Point a, Point b, Point c, Point d) {
    const double turn = cross(b - a, d - c);
    if (turn == 0) return std::nullopt;
    const double share = cross(c - a, d - c) / turn;
    const double other = cross(c - a, b - a) / turn;
    return share >= 0 && share <= 1 && other >= 0 && other <= 1 ? std::optional(share) : std::nullopt;
}

}  // namespace vedette::table
