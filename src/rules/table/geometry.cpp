#include "rules/table/geometry.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numbers>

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
        double least = infinity;
        for (const Point corner : b) least = std::min(least, dot(corner - a[edge], normal));
        if (least >= 0 || least * least < depth * depth * squared) return true;
    }
    return false;
}

double squared_from_corners(const Shape& a, const Shape& b) {
    double least = infinity;
    for (std::size_t edge = 0; edge < b.size(); ++edge) {
        for (const Point corner : a) {
            const Point offset = corner - nearest_on(b[edge], next_corner(b, edge), corner);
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

Point towards(Point from, Point to, double inches) {
    const double whole = distance(from, to);
    return whole <= inches ? to : from + ((to - from) * (inches / whole));
}

Point heading(int degrees) {
    return {sines[normal_facing(degrees)], -sines[normal_facing(degrees + 90)]};
}

int bearing(Point from, Point to) {
    const double across = std::abs(to.x - from.x);
    const double along = std::abs(to.y - from.y);
    if (across == 0 && along == 0) return 0;
    // A polynomial for the arctangent, good to a tenth of a degree.
    const double ratio = std::min(across, along) / std::max(across, along);
    double degrees = (45 * ratio) + (ratio * (1 - ratio) * (14.02 + (3.8 * ratio)));
    if (across > along) degrees = 90 - degrees;
    if (to.y > from.y) degrees = 180 - degrees;
    return normal_facing(static_cast<int>(std::lround(to.x < from.x ? -degrees : degrees)));
}

Box Box::around(std::span<const Point> points) {
    Box box{{infinity, infinity}, {-infinity, -infinity}};
    for (const Point point : points) {
        box.least = {std::min(box.least.x, point.x), std::min(box.least.y, point.y)};
        box.most = {std::max(box.most.x, point.x), std::max(box.most.y, point.y)};
    }
    return box;
}

Shape shape_of(Point point) {
    Shape shape;
    shape.push_back(point);
    return shape;
}

Shape shape_of(Point a, Point b) {
    Shape shape = shape_of(a);
    shape.push_back(b);
    return shape;
}

Shape rectangle(const Pose& pose, Size size) {
    const Point ahead = heading(pose.facing);
    const Point half = Point{-ahead.y, ahead.x} * (size.width / 2);
    const Point back = ahead * -size.depth;
    Shape shape = shape_of(pose.at - half, pose.at + half);
    shape.push_back(pose.at + half + back);
    shape.push_back(pose.at - half + back);
    return shape;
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

Point nearest_on(Point a, Point b, Point to) {
    const double along = dot(to - a, b - a);
    if (along <= 0) return a;
    const double whole = dot(b - a, b - a);
    return along >= whole ? b : a + ((b - a) * (along / whole));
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

Trace::Trace(std::vector<Point> points, bool closed)
    : points_(std::move(points)), closed_(closed), box_(Box::around(points_)) {}

bool Trace::holds(Point point) const {
    if (!closed_ || !box_.near({point, point})) return false;
    bool inside = false;
    for (std::size_t i = 0; i < segments(); ++i) {
        const Point a = start(i);
        const Point b = end(i);
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

bool Trace::cuts(const Shape& shape) const {
    const Box around = Box::around(shape);
    if (!box_.near(around)) return false;
    for (std::size_t i = 0; i < segments(); ++i) {
        const Shape segment = shape_of(start(i), end(i));
        if (!Box::around(segment).near(around)) continue;
        // A segment that only meets the line counts, or it could slip through at a corner.
        if (shape.size() == 2 ? crossing(shape[0], shape[1], start(i), end(i)).has_value() : overlap(shape, segment)) {
            return true;
        }
    }
    return false;
}

bool Trace::holds(const Shape& shape) const {
    return holds(centre_of(shape)) && !cuts(shape);
}

bool Trace::touches(const Shape& shape) const {
    return cuts(shape) || holds(centre_of(shape));
}

double Trace::length_inside(Point a, Point b) const {
    // Each crossing adds or takes away the rest of the segment.
    double winding_sum = 0;
    double area = 0;
    for (std::size_t i = 0; i < segments(); ++i) {
        area += cross(start(i), end(i));
        const double before = cross(b - a, start(i) - a);
        const double after = cross(b - a, end(i) - a);
        if ((before > 0) == (after > 0)) continue;
        const double share = cross(start(i) - a, end(i) - start(i)) / (after - before);
        winding_sum += (after > 0 ? 1 : -1) * std::clamp(share, 0.0, 1.0);
    }
    return closed_ && area != 0 ? std::abs(winding_sum) * distance(a, b) : 0;
}

Point Trace::nearest(Point to) const {
    Point best = points_.front();
    for (std::size_t i = 0; i < segments(); ++i) {
        const Point point = nearest_on(start(i), end(i), to);
        if (dot(point - to, point - to) < dot(best - to, best - to)) best = point;
    }
    return best;
}

}  // namespace vedette::table
