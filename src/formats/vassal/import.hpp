#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/vassal/saved_game.hpp"

namespace vedette::vassal {

struct Imported {
    /// A scenario without faults. Its comments hold `to_do`, the outlined hexes and the save's notes.
    std::string toml;
    /// What was not understood, was assumed, or is only in the notes.
    std::vector<std::string> to_do;
};

/// The battle in a save of the Commands & Colors: Napoleonics module. Throws BadFile, with a message that names no
/// file.
Imported import_battle(const SavedGame& game);

/// The same, from the bytes of a .vsav file.
inline Imported import_file(std::string_view file) {
    return import_battle(read_saved_game(commands_in(file)));
}

}  // namespace vedette::vassal
