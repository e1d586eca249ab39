#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace vedette::server {

/// A game's rows as version 2 of the database had them, in plain text.
struct OutdatedGame {
    struct Row {
        std::int64_t number;
        bool undo;
        std::string record;
    };

    std::string setup;
    std::string state;
    std::vector<Row> history;
};

/// Adds the positions of its turns, as far as its history replays. A game that does not open is left as it is.
void add_positions(OutdatedGame& game);

}  // namespace vedette::server
