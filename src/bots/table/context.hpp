#pragma once

#include <vector>

#include "bots/table/worth.hpp"

namespace vedette::table::recruit {

/// An enemy unit in sight, or lately seen.
struct Threat {
    UnitId unit = UnitId::none;
    Point at{};
    double strength = 0;
    bool in_sight = false;
};

/// One of the side's own divisions, as far as it takes orders.
struct DivisionSummary {
    DivisionId id = DivisionId::none;
    Units units;
    /// Those that are free to move with it: not guns, garrisons or worn units, unless it has nothing else.
    Units troops;
    Point at{};
    double strength = 0;
    /// Inches a turn.
    double pace = 0;
    bool mounted = false;
    bool spent = false;
    bool elite = false;
};

/// What one decision needs to know, worked out from the side's knowledge. Strength is in fresh line battalions.
struct Context : Battle {
    Context(const Battle& known, Side own);

    Side side;
    std::vector<Threat> threats;
    std::vector<DivisionSummary> divisions;

    [[nodiscard]] double enemy_near(Point at, double inches) const;
    [[nodiscard]] double enemy_near(Point at, double inches, Arm arm) const;
    [[nodiscard]] double friends_near(Point at, double inches) const;
    /// The nearest in sight within so many inches, or null.
    [[nodiscard]] const Threat* nearest_threat(Point at, double inches) const;
    /// Towards the enemy who are near that point, or else across the table.
    [[nodiscard]] int facing_at(Point at) const;
    [[nodiscard]] bool holds(ObjectiveId id) const { return position.holder[id] == holder_for(side); }
    /// It has lost half its figures, and is kept out of the fight.
    [[nodiscard]] bool worn(UnitId id) const { return sixths_lost(id) >= 3; }
    /// The nearest place to that point that is well on the table, rounded.
    [[nodiscard]] Point on_table(Point at) const;
};

}  // namespace vedette::table::recruit
