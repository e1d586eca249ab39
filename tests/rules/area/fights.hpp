#pragma once

#include <string>
#include <string_view>

#include "rules/area/trial.hpp"

/// Short ways to set up a combat. Most are fought on the open plain, where 059, 065, 066, 067 and 073 hold two long
/// counters, 055 is the knoll, and the Mill Stream runs below the middle row:
///
///         058   065   055
///      059   066   073   083
///      ~~~~~~~~~~~~~~~~~~~~~
///         060   067   074
namespace vedette::area::cases {

/// Everything is in command, and the formation of the first piece has just been activated.
Trial ready(Case set_up);
Trial ready(const std::string& pieces, const Options& options = {});
/// The same in scenario 5, which has the Grenadiers as brigades.
Trial ready_at_dawn(const std::string& pieces, const Options& options = {});

/// Each roll of the last script as its sum before halving, its dice and the least face that hits: "17 -> 9 on 6".
std::string working(const Trial& game);
/// The working of an attack in which every die shows 1. In a charge the defender's roll comes first.
std::string dice_of(Trial game, const std::string& script);
std::string dice_of(const std::string& pieces, const std::string& script, const Options& options = {});

}  // namespace vedette::area::cases
