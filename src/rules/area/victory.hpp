#pragma once

#include <cstddef>

#include "core/result.hpp"
#include "rules/area/battle.hpp"

namespace vedette::area {

/// The first side's score, as it would be if the game ended now.
FractionTally score_of(const Battle& battle);
/// An index into Victory::levels.
std::size_t level_of(const Victory& victory, double score);

/// The middle of the drawn band, from which margins are counted.
double even_score(const Victory& victory);
double largest_margin(const Victory& victory);

/// For a game that is over.
Result result_of(const Battle& battle, const Ending& ending);

}  // namespace vedette::area
