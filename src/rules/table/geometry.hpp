#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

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
/// As std::round, which is a call to the library on most processors.
inline double nearest_whole(double number) {
    constexpr double under_a_half = 0.49999999999999994;
    if (!(std::abs(number) < 1e15)) return number;
    return static_cast<double>(static_cast<std::int64_t>(number + std::copysign(under_a_half, number)));
}
/// To the hundredth of an inch, as positions are stored.
inline Point rounded(Point point) {
    return {nearest_whole(point.x * 100) / 100, nearest_whole(point.y * 100) / 100};
}
/// The point so far from `from` on the way to `to`, or `to` if that is nearer.
inline Point towards(Point from, Point to, double inches) {
    const double whole = distance(from, to);
    return whole <= inches ? to : from + ((to - from) * (inches / whole));
}

/// Facings are whole degrees clockwise from the top edge, from 0 to 359.
constexpr int normal_facing(int degrees) {
    return degrees >= 0 && degrees < 360 ? degrees : ((degrees % 360) + 360) % 360;
}
/// The shorter turn from one facing to another, from -180 to 179.
constexpr int turn_between(int from, int to) {
    return normal_facing(to - from + 180) - 180;
}
extern const std::array<Point, 360> headings;
/// The unit vector of any number of degrees.
inline Point heading(int degrees) {
    return headings[normal_facing(degrees)];
}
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

/// Two ways of working out one length never differ by nearly this much.
inline constexpr double doubt = 1e-5;

/// A length that is to be compared with `limit`: the quick figure, unless that is too close to call.
template <class Exact>
double to_compare_with(double limit, double quick, const Exact& exact) {
    return std::abs(quick - limit) > doubt ? quick : exact();
}

struct Box {
    Point least{};
    Point most{};

    static Box around(std::span<const Point> points) {
        constexpr double far = std::numeric_limits<double>::infinity();
        Box box{{far, far}, {-far, -far}};
        for (const Point point : points) {
            box.least = {std::min(box.least.x, point.x), std::min(box.least.y, point.y)};
            box.most = {std::max(box.most.x, point.x), std::max(box.most.y, point.y)};
        }
        return box;
    }
    [[nodiscard]] bool near(const Box& other, double inches = 0) const {
        // One branch rather than four, since none can be foretold.
        const double across = std::max(least.x - (other.most.x + inches), other.least.x - (most.x + inches));
        const double down = std::max(least.y - (other.most.y + inches), other.least.y - (most.y + inches));
        return std::max(across, down) <= 0;
    }
    /// Whether it lies plainly to one side of the endless line through two points.
    [[nodiscard]] bool is_beside(Point a, Point b) const {
        const Point along = b - a;
        return std::abs(cross(along, least + most - (a * 2))) >
               (std::abs(along.x) * (most.y - least.y)) + (std::abs(along.y) * (most.x - least.x)) + doubt;
    }
};

/// A convex polygon, clockwise as drawn. One point, or two, make a point or a segment.
using Shape = FixedList<Point, 12>;

/// Positions are rounded, so shapes that overlap by less than this only touch.
inline constexpr double slack = 0.03;

inline Shape shape_of(Point point) {
    Shape shape;
    shape.push_back(point);
    return shape;
}
inline Shape shape_of(Point a, Point b) {
    Shape shape;
    shape.push_back(a);
    shape.push_back(b);
    return shape;
}
/// Front left, front right, rear right, rear left.
inline Shape rectangle(const Pose& pose, Size size) {
    const Point ahead = heading(pose.facing);
    const Point half = Point{-ahead.y, ahead.x} * (size.width / 2);
    const Point back = ahead * -size.depth;
    const Point left = pose.at - half;
    const Point right = pose.at + half;
    Shape shape;
    shape.push_back(left);
    shape.push_back(right);
    shape.push_back(right + back);
    shape.push_back(left + back);
    return shape;
}
Shape rectangle(const Box& box);
Shape shifted(Shape shape, Point by);
/// All the ground that a shape of up to ten corners covers as it slides so far.
Shape swept(const Shape& shape, Point by);
/// The part on the side of the line through `origin` to which `normal` points. It may be empty.
Shape clipped(const Shape& shape, Point origin, Point normal);

Point centre_of(const Shape& shape);
inline Point nearest_on(Point a, Point b, Point to) {
    const double along = dot(to - a, b - a);
    if (along <= 0) return a;
    const double whole = dot(b - a, b - a);
    return along >= whole ? b : a + ((b - a) * (along / whole));
}
/// The shape's nearest point, which is `to` itself if that is inside.
Point nearest_in(const Shape& shape, Point to);
bool overlap(const Shape& a, const Shape& b);
/// The shortest distance between them; 0 if they touch or overlap.
double gap(const Shape& a, const Shape& b);
/// Whether gap() is no more than that, which is mostly plain without measuring it.
bool gap_within(const Shape& a, const Shape& b, double inches);
/// How far `moving` can slide along the unit vector before it meets `fixed`; nothing if they would never overlap, as
/// when it only grazes `fixed` or draws away from touching it.
std::optional<double> run_to_contact(const Shape& moving, Point direction, const Shape& fixed);

/// Where two segments cross, as a share of the way from `a` to `b`.
std::optional<double> crossing(Point a, Point b, Point c, Point d);

}  // namespace vedette::table
