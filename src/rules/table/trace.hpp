#pragma once

#include <vector>

#include "rules/table/patch.hpp"
#include "rules/table/sieve.hpp"

namespace vedette::table {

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
    [[nodiscard]] bool touches(const Patch& patch) const;
    /// The length of that segment which lies inside.
    [[nodiscard]] double length_inside(Point a, Point b) const;
    /// The nearest point of the line itself.
    [[nodiscard]] Point nearest(Point to) const;

private:
    [[nodiscard]] bool cuts(const Shape& shape) const;
    [[nodiscard]] bool cuts(const Shape& shape, std::size_t segment) const;

    std::vector<Point> points_;
    bool closed_ = false;
    /// It is closed, and has an inside.
    bool encloses_ = false;
    Box box_;
    Sieve sieve_;
};

}  // namespace vedette::table
