#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "rules/table/geometry.hpp"

namespace vedette::table {

/// A point, a segment, a rectangle, or all that a rectangle covers as it slides. Being symmetric, it is much quicker to
/// measure than its Shape. Whatever is too close to call is left to the Shape, so the two always answer alike.
class Patch {
public:
    Patch() = default;  // NOLINT(*-member-init): lists of them cost nothing to make
    Patch(const Pose& pose, Size size)
        : from_(pose.at),
          by_{},
          facing_(pose.facing),
          kind_(Kind::rectangle),
          ahead_(heading(pose.facing)),
          half_width_(size.width / 2),
          half_depth_(size.depth / 2),
          centre_(pose.at - (ahead_ * half_depth_)),
          half_slide_{},
          course_{} {}
    explicit Patch(const Box& box)
        : Patch({{(box.least.x + box.most.x) / 2, box.least.y}, 0},
                {box.most.x - box.least.x, box.most.y - box.least.y}) {}

    static Patch point(Point at) {
        Patch patch({at, 0}, {});
        patch.kind_ = Kind::point;
        return patch;
    }
    static Patch segment(Point a, Point b) {
        Patch patch = point(a).swept(b - a);
        patch.kind_ = Kind::segment;
        patch.by_ = b;
        return patch;
    }
    /// These two are for a rectangle. The corners of one that is shifted may differ in the last place from shifted()'s.
    [[nodiscard]] Patch shifted(Point by) const {
        Patch patch = *this;
        patch.from_ = from_ + by;
        patch.centre_ = centre_ + by;
        return patch;
    }
    [[nodiscard]] Patch swept(Point by) const {
        Patch patch = *this;
        patch.kind_ = Kind::sweep;
        patch.by_ = by;
        patch.half_slide_ = by * 0.5;
        patch.centre_ = centre_ + patch.half_slide_;
        if (patch.slides()) patch.course_ = by * (1 / std::sqrt(dot(by, by)));
        return patch;
    }

    [[nodiscard]] Shape shape() const;
    [[nodiscard]] Point centre() const { return centre_; }
    /// A shade too large.
    [[nodiscard]] Box box() const {
        const double across = std::abs(ahead_.x);
        const double down = std::abs(ahead_.y);
        const Point half{(across * half_depth_) + (down * half_width_) + std::abs(half_slide_.x) + doubt,
                         (down * half_depth_) + (across * half_width_) + std::abs(half_slide_.y) + doubt};
        return {centre_ - half, centre_ + half};
    }
    /// Whether it lies plainly to one side of the endless line through two points.
    [[nodiscard]] bool is_beside(Point a, Point b) const {
        const Point along = b - a;
        return std::abs(cross(along, centre_ - a)) > spread_across(along) + std::abs(cross(along, half_slide_)) + doubt;
    }

    /// For a rectangle: how far it reaches beyond a point, along a unit vector.
    [[nodiscard]] double reach_beyond(Point origin, Point way) const {
        return dot(centre_ - origin, way) + spread_across({way.y, -way.x});
    }

    // For the rest, `other` is a rectangle.

    /// The widest lane between them that runs along an edge of either, so no more than the gap. If they overlap it is
    /// less than nothing, by the depth.
    [[nodiscard, gnu::always_inline]] double clearance(const Patch& other) const {
        const Point apart = other.centre_ - centre_;
        const double along = std::abs(dot(ahead_, other.ahead_));
        const double athwart = std::abs(cross(ahead_, other.ahead_));
        const auto by_edges_of = [&](const Patch& one, const Patch& two) {
            const double before = std::abs(dot(apart, one.ahead_)) - std::abs(dot(half_slide_, one.ahead_)) -
                                  (one.half_depth_ + (along * two.half_depth_) + (athwart * two.half_width_));
            const double beside = std::abs(cross(apart, one.ahead_)) - std::abs(cross(half_slide_, one.ahead_)) -
                                  (one.half_width_ + (along * two.half_width_) + (athwart * two.half_depth_));
            return std::max(before, beside);
        };
        const double widest = std::max(by_edges_of(*this, other), by_edges_of(other, *this));
        if (!slides()) return widest;
        return std::max(widest,
                        std::abs(cross(course_, apart)) - spread_across(course_) - other.spread_across(course_));
    }
    /// The gap, but for rounding.
    [[nodiscard]] double rough_gap(const Patch& other) const;

    [[nodiscard]] bool overlaps(const Patch& other) const {
        const double depth = -clearance(other);
        return std::abs(depth - slack) > doubt ? depth > slack : overlap(shape(), other.shape());
    }
    [[nodiscard]] bool is_within(double inches, const Patch& other) const;

private:
    enum class Kind : std::uint8_t { point, segment, rectangle, sweep };

    [[nodiscard]] bool slides() const { return dot(half_slide_, half_slide_) > 1e-14; }
    /// How far the rectangle reaches to either side of a line through its centre, times the length of `along`.
    [[nodiscard]] double spread_across(Point along) const {
        return (std::abs(cross(along, ahead_)) * half_depth_) + (std::abs(dot(along, ahead_)) * half_width_);
    }
    /// For two that are apart, of which this one does not slide.
    [[nodiscard]] double squared_to_corners_of(const Patch& other) const;

    // As they were given. A segment has its far end in `by_`.
    Point from_;
    Point by_;
    int facing_;
    Kind kind_;

    Point ahead_;
    double half_width_;
    double half_depth_;
    Point centre_;
    Point half_slide_;
    /// The unit vector of the slide.
    Point course_;
};

}  // namespace vedette::table
