#include "rules/table/trace.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vedette::table {

Trace::Trace(std::vector<Point> points, bool closed)
    : points_(std::move(points)), closed_(closed), box_(Box::around(points_)) {
    double area = 0;
    for (std::size_t i = 0; i < segments(); ++i) area += cross(start(i), end(i));
    encloses_ = closed_ && area != 0;
    std::vector<Box> boxes;
    boxes.reserve(segments());
    for (std::size_t i = 0; i < segments(); ++i) boxes.push_back(Box::around(std::array{start(i), end(i)}));
    sieve_ = Sieve(std::move(boxes));
}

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

bool Trace::cuts(const Shape& shape, std::size_t segment) const {
    // A segment that only meets the line counts, or it could slip through at a corner.
    if (shape.size() == 2) return crossing(shape[0], shape[1], start(segment), end(segment)).has_value();
    return overlap(shape, shape_of(start(segment), end(segment)));
}

bool Trace::cuts(const Shape& shape) const {
    const Box around = Box::around(shape);
    return box_.near(around) && sieve_.any_near(around, [&](std::size_t segment) { return cuts(shape, segment); });
}

bool Trace::holds(const Shape& shape) const {
    return holds(centre_of(shape)) && !cuts(shape);
}

bool Trace::touches(const Shape& shape) const {
    return cuts(shape) || (closed_ && holds(centre_of(shape)));
}

bool Trace::touches(const Patch& patch) const {
    const Box around = patch.box();
    if (!box_.near(around)) return false;
    const auto is_cut_by = [&](std::size_t segment) {
        return !patch.is_beside(start(segment), end(segment)) && cuts(patch.shape(), segment);
    };
    return sieve_.any_near(around, is_cut_by) || (closed_ && holds(centre_of(patch.shape())));
}

double Trace::length_inside(Point a, Point b) const {
    if (!encloses_ || box_.is_beside(a, b)) return 0;
    // Each crossing adds or takes away the rest of the segment.
    double winding_sum = 0;
    const Point along = b - a;
    double after = cross(along, points_[0] - a);
    const auto follow = [&](const Point& from, const Point& to) {
        const double before = std::exchange(after, cross(along, to - a));
        if ((before > 0) == (after > 0)) return;
        const double share = std::min(std::max(cross(from - a, to - from) / (after - before), 0.0), 1.0);
        winding_sum += after > 0 ? share : -share;
    };
    for (std::size_t i = 1; i < points_.size(); ++i) follow(points_[i - 1], points_[i]);
    follow(points_.back(), points_[0]);
    return winding_sum == 0 ? 0 : std::abs(winding_sum) * distance(a, b);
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
