#pragma once

#include <array>

#include "rules/area/mover.hpp"

/// Where some pieces of the force can go together, at the pace of the slowest. They share an area, or wait at the same
/// entry.
namespace vedette::area {

struct Destinations {
    Areas ends;
    /// The road exit by which they could leave the map, or `none`.
    Area exit = Area::none;

    /// `none` is off the map.
    [[nodiscard]] bool has(Area area) const { return area == Area::none ? exit != Area::none : ends.has(area); }
};

/// Every way that the ground, the enemy and the room in each area leave open to a mover.
class Ways {
public:
    /// All that a search is for. `contact` is contact_zone() for the mover's side.
    struct Query {
        const Battle& battle;
        const Mover& mover;
        const Areas& contact;
    };

    /// Forgets any earlier search. `full` are the areas that have no room for the mover.
    void search(const Query& query, const Areas& full);

    /// With the area from which it starts.
    [[nodiscard]] const Destinations& found() const { return found_; }
    /// The areas that it could have reached but for want of room.
    [[nodiscard]] const Areas& too_full() const { return too_full_; }
    /// The cheapest way to one of found(), or off the map for `none`.
    [[nodiscard]] Path path_to(const Query& query, Area area) const;

private:
    void step_from(const Query& query, const Areas& areas, int spent, const Areas& closed);
    [[nodiscard]] Area came_from(const Query& query, Area area) const;

    Destinations found_;
    Areas too_full_;
    /// By half movement points: where it could arrive for so many, and once those are searched, where it could go on.
    std::array<Areas, (Mover::one_mp * max_move) + 1> at_cost_;
};

/// Answers for the parties of one side, while no piece moves. Each thread remembers the ways that it has found and
/// searches again only for those that a move has opened or closed, which changes no answer.
class Reach {
public:
    Reach(const Battle& battle, Side side);

    [[nodiscard]] Destinations of(const Pieces& party) const;
    /// `mover` is the party's.
    [[nodiscard]] Destinations of(const Pieces& party, const Mover& mover) const;
    [[nodiscard]] Path path(const Pieces& party, Area to) const;

private:
    struct Memory;
    [[nodiscard]] const Ways& ways_for(const Mover& mover) const;

    const Battle& battle_;
    Memory& memory_;
};

}  // namespace vedette::area
