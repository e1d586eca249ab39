#pragma once

#include <array>
#include <optional>

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Where some pieces of the force can go together, at the pace of the slowest.
class Reach {
public:
    /// `contact` is contact_zone() for their side. They share an area, or wait at the same entry.
    Reach(const Battle& battle, const Pieces& party, const Areas& contact);

    [[nodiscard]] const Areas& ends() const { return ends_; }
    [[nodiscard]] bool may_exit() const { return exit_ != Area::none; }
    /// The cheapest way to one of ends(), or off the map for `none`.
    [[nodiscard]] Path path_to(Area area) const;

private:
    struct Mover;
    void spread(const Battle& battle, const Mover& mover, const Areas& contact);
    void restrict_ends(const Battle& battle, const Pieces& party);

    Area start_;
    Area exit_ = Area::none;
    Areas ends_;
    /// Read only for areas that have been reached.
    std::array<Area, max_areas> came_from_;
};

/// A piece's movement points, in halves, for this activation.
int allowance_of(const Battle& battle, Piece piece);

}  // namespace vedette::area
