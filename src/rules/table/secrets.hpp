#pragma once

#include "core/rng.hpp"
#include "rules/table/position.hpp"

namespace vedette::table {

/// What one viewer knows. In `position`, enemy units out of sight are `unseen` and have no place, the enemy's staff is
/// blank, and objectives are held by whom the viewer believes. A spectator knows only what each side sees of the other.
struct Knowledge {
    Position position;
    Viewer viewer = Viewer::spectator;
};

Knowledge knowledge_of(const Scenario& scenario, const Position& position, Viewer viewer);

/// Puts each unseen unit about where it was last seen, or else where it is deployed by default.
Position guess_from(const Scenario& scenario, const Knowledge& knowledge, Rng& rng);

}  // namespace vedette::table
