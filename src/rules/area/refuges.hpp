#pragma once

#include "rules/area/battle.hpp"

/// Where a retreating unit may go.
namespace vedette::area {

/// In order of preference: a unit takes the first that offers it a place.
enum class Way : std::uint8_t { adjacent, through_friends, into_contact, swimming, nowhere };

struct Refuges {
    Way way = Way::nowhere;
    Areas areas;
    /// It stands on one of its army's road exits, and may leave the map instead.
    bool exit = false;

    [[nodiscard]] bool any() const { return exit || !areas.empty(); }
};

/// `contact` is contact_zone() for the retreating side. No way worse than `worst` is considered.
Refuges refuges_of(const Battle& battle, const Retreat& retreat, Piece unit, const Areas& contact, Way worst);

/// The way to one of those areas, or off the map for `none`.
Path retreat_path(const Battle& battle, const Retreat& retreat, Piece unit, Way way, Area to);

}  // namespace vedette::area
