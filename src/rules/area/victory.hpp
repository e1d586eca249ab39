#pragma once

#include <cstddef>

#include "core/result.hpp"
#include "rules/area/battle.hpp"

namespace vedette::area {

/// The first side's score, as it would be if the game ended now.
FractionTally score_of(const Battle& battle);
/// What each step that the unit loses adds to that score.
double points_per_step(const Scenario& scenario, Piece unit);
/// For an area that one of the side's units has entered.
void take_control(Play& play, Side side, Area area);
/// The side that loses by having troops on forbidden ground. If both have, neither does.
std::optional<Side> stranded_side(const Battle& battle);
/// An index into Victory::levels.
std::size_t level_of(const Victory& victory, double score);

/// The middle of the drawn band, from which margins are counted.
double even_score(const Victory& victory);
double largest_margin(const Victory& victory);

/// For a game that is over.
Result result_of(const Battle& battle, const Ending& ending);

}  // namespace vedette::area
