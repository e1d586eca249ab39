#pragma once

#include <vector>

#include "bots/table/worth.hpp"

namespace vedette::table::script {

/// An enemy unit, where it is or is thought to be. One that has not been seen lately counts for less.
struct Threat {
    UnitId unit = UnitId::none;
    Point at{};
    double strength = 0;
    bool in_sight = false;
};

/// One of the side's own divisions, as far as it takes orders.
struct DivisionSummary {  // NOLINT(*.Padding): grouped by meaning
    DivisionId id = DivisionId::none;
    CorpsId corps = CorpsId::none;
    Units units;
    /// Those that make its line: not guns or garrisons, unless it has nothing else.
    Units troops;
    Point at{};
    double strength = 0;
    /// Inches a turn.
    double pace = 0;
    bool mounted = false;
    /// Of the figures of its foot and horse.
    double share_left = 1;
    /// It has lost too much to attack.
    bool spent = false;
};

DivisionSummary summary_of(const Battle& battle, DivisionId which);

/// What one decision needs to know, worked out from the side's knowledge. Strength is in fresh line battalions.
struct Context : Battle {
    Context(const Battle& known, Side own);

    Side side;
    std::vector<Threat> threats;
    /// Those that have a unit on the table or, during deployment, anywhere.
    std::vector<DivisionSummary> divisions;

    [[nodiscard]] double enemy_near(Point at, double inches) const;
    [[nodiscard]] double friends_near(Point at, double inches) const;
    /// The nearest in sight within so many inches, or null.
    [[nodiscard]] const Threat* nearest_threat(Point at, double inches) const;
    /// Towards the enemy who are near that point, or else across the table.
    [[nodiscard]] int facing_at(Point at) const;
    [[nodiscard]] bool holds(ObjectiveId id) const { return position.holder[id] == holder_for(side); }
    /// The nearest place to that point that is well on the table and off the ice, rounded.
    [[nodiscard]] Point on_firm_ground(Point at) const;
};

/// The nearest objective within so many inches, or `none`.
ObjectiveId objective_near(const Scenario& scenario, Point at, double inches);

}  // namespace vedette::table::script
