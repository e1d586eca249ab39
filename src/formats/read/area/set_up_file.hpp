#pragma once

#include "formats/read/area/pieces_file.hpp"

namespace vedette::area::loading {

/// Places an army's pieces, and adds those that are placed to the scenario's rosters, with their divisions and
/// formations. The map, the clock and the series rules must have been read.
void read_set_up(const Field& army, Side side, OrderOfBattle order, Scenario& scenario);

/// That side's piece of this name. `none`, after a fault, if it is not in the scenario.
Piece piece_called(const Word& word, Side side, const Scenario& scenario);

}  // namespace vedette::area::loading
