#pragma once

#include <optional>

#include "formats/read/area/name_lists.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area::loading {

void read_clock(const Field& field, Scenario& scenario);

/// The turn that "start", "07:00" or "turn-30" names. None, after a fault, if the game has no such turn.
std::optional<int> turn_called(const Word& word, const Scenario& scenario);

}  // namespace vedette::area::loading
