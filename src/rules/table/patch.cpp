#include "rules/table/patch.hpp"

namespace vedette::table {

Shape Patch::shape() const {
    const Size size{2 * half_width_, 2 * half_depth_};
    switch (kind_) {
        case Kind::point: return shape_of(from_);
        case Kind::segment: return shape_of(from_, by_);
        case Kind::rectangle: return rectangle({from_, facing_}, size);
        default: return table::swept(rectangle({from_, facing_}, size), by_);
    }
}

double Patch::squared_to_corners_of(const Patch& other) const {
    const auto own_axes = [&](Point way) { return Point{cross(ahead_, way), dot(ahead_, way)}; };
    const Point middle = own_axes(other.centre_ - centre_);
    const Point ahead = own_axes(other.ahead_);
    const Point front = ahead * other.half_depth_;
    const Point flank = Point{-ahead.y, ahead.x} * other.half_width_;
    const auto squared_to = [&](Point corner) {
        const Point beyond{std::abs(corner.x) - half_width_, std::abs(corner.y) - half_depth_};
        const Point twice_outside{beyond.x + std::abs(beyond.x), beyond.y + std::abs(beyond.y)};
        return dot(twice_outside, twice_outside) / 4;
    };
    const double before = std::min(squared_to(middle + front + flank), squared_to(middle + front - flank));
    const double behind = std::min(squared_to(middle - front + flank), squared_to(middle - front - flank));
    return std::min(before, behind);
}

double Patch::rough_gap(const Patch& other) const {
    if (kind_ == Kind::point) return std::sqrt(other.squared_to_corners_of(*this));
    if (clearance(other) < 0) return 0;
    if (slides()) return gap(shape(), other.shape());
    return std::sqrt(std::min(squared_to_corners_of(other), other.squared_to_corners_of(*this)));
}

bool Patch::is_within(double inches, const Patch& other) const {
    const double least = clearance(other);
    if (least > inches + doubt) return false;
    if (least < -doubt) return true;
    const double rough = rough_gap(other);
    return std::abs(rough - inches) > doubt ? rough < inches : gap_within(shape(), other.shape(), inches);
}

}  // namespace vedette::table
