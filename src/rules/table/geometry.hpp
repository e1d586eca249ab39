#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "core/fixed_list.hpp"

/// Plane geometry in inches. It uses only arithmetic and square roots, which every machine rounds alike.
namespace vedette::table {

/// x runs to the right and y down the table. It has no default values, so that shapes cost nothing to make.
struct Point {
    double x;
    double y;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double k) { return {a.x * k, a.y * k}; }
    bool operator==(const Point&) const = default;
};

constexpr double dot(Point a, Point b) {
    return (a.x * b.x) + (a.y * b.y);
}
constexpr double cross(Point a, Point b) {
    return (a.x * b.y) - (a.y * b.x);
}
inline double distance(Point a, Point b) {
    return std::sqrt(dot(a - b, a - b));
}
/// To the hundredth of an inch, as positions are stored.
inline Point rounded(Point point) {
    return {(std::round(point.x * 100) / 100) + 0.0, (std::round(point.y * 100) / 100) + 0.0};
}
/// The point so far from `from` on the way to `to`, or `to` if that is nearer.
Point towards(Point from, Point to, double inches);

/// Facings are whole degrees clockwise from the top edge, from 0 to 359.
constexpr int normal_facing(int degrees) {
    return ((degrees % 360) + 360) % 360;
}
/// The shorter turn from one facing to another, from -180 to 179.
constexpr int turn_between(int from, int to) {
    return normal_facing(to - from + 180) - 180;
}
/// The unit vector of any number of degrees.
Point heading(int degrees);
int bearing(Point from, Point to);

/// The centre of a front edge, and the way that it faces.
struct Pose {
    Point at{};
    int facing = 0;

    bool operator==(const Pose&) const = default;
};

struct Size {
    double width = 0;
    double depth = 0;
};

struct Box {
    Point least{};
    Point most{};

    static Box around(std::span<const Point> points);
    [[nodiscard]] bool near(const Box& other, double inches = 0) const {
        return least.x <= other.most.x + inches && other.least.x <= most.x + inches &&
               least.y <= other.most.y + inches && other.least.y <= most.y + inches;
    }
};

/// A convex polygon, clockwise as drawn. One point, or two, make a point or a segment.
using Shape = FixedList<Point, 12>;

/// Positions are rounded, so shapes that overlap by less than this only touch.
inline constexpr double slack = 0.03;

Shape shape_of(Point point);
Shape shape_of(Point a, Point b);
/// Front left, front right, rear right, rear left.
Shape rectangle(const Pose& pose, Size size);
Shape rectangle(const Box& box);
Shape shifted(Shape shape, Point by);
/// All the ground that a shape of up to ten corners covers as it slides so far.
Shape swept(const Shape& shape, Point by);
/// The part on the side of the line through `origin` to which `normal` points. It may be empty.
Shape clipped(const Shape& shape, Point origin, Point normal);

Point centre_of(const Shape& shape);
Point nearest_on(Point a, Point b, Point to);
/// The shape's nearest point, which is `to` itself if that is inside.
Point nearest_in(const Shape& shape, Point to);
bool overlap(const Shape& a, const Shape& b);
/// The shortest distance between them; 0 if they touch or overlap.
double gap(const Shape& a, const Shape& b);
/// How far `moving` can slide along the unit vector before it meets `fixed`; nothing if they would never overlap, as
/// when it only grazes `fixed` or draws away from touching it.
std::optional<double> run_to_contact(const Shape& moving, Point direction, const Shape& fixed);

/// A line of points or, if `closed`, an outline, which need not be convex.
class Trace {
public:
    Trace() = default;
    Trace(std::vector<Point> points, bool closed);

    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] std::size_t segments() const { return points_.empty() ? 0 : points_.size() - (closed_ ? 0 : 1); }
    [[nodiscard]] Point start(std::size_t segment) const { return points_[segment]; }
    [[nodiscard]] Point end(std::size_t segment) const {
        return points_[segment + 1 == points_.size() ? 0 : segment + 1];
    }

    /// Never true of an open line.
    [[nodiscard]] bool holds(Point point) const;
    /// Whether the whole shape is inside.
    [[nodiscard]] bool holds(const Shape& shape) const;
    [[nodiscard]] bool touches(const Shape& shape) const;
    /// The length of that segment which lies inside.
    [[nodiscard]] double length_inside(Point a, Point b) const;
    /// The nearest point of the line itself.
    [[nodiscard]] Point nearest(Point to) const;

private:
    [[nodiscard]] bool cuts(const Shape& shape) const;

    std::vector<Point> points_;
    bool closed_ = false;
    Box box_;
};

/// Where two segments cross, as a share of the way from `a` to `b`.
std::optional<double> crossing(Point a, Point b, Point c, Point d);

}  // namespace vedette::table
