#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Reads the saved games of VASSAL, a program for playing board games at a distance. docs/importing.md has the format.
namespace vedette::vassal {

inline constexpr std::size_t max_vsav_bytes = std::size_t{3} << 20U;
inline constexpr std::size_t max_unpacked_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_saved_pieces = 5000;
/// The game's and its pieces' together.
inline constexpr std::size_t max_saved_properties = 100'000;
/// Beyond these a text is cut short.
inline constexpr std::size_t max_saved_name = 200;
inline constexpr std::size_t max_saved_notes = 50'000;

struct Properties {
    std::map<std::string, std::string, std::less<>> values;

    /// Empty if there is none.
    [[nodiscard]] std::string_view operator[](std::string_view name) const;
};

struct Piece {
    std::string name;
    /// The window that it is in, and its middle there in pixels.
    std::string window;
    int x = 0;
    int y = 0;
    Properties properties;
    /// The text that a player may write on it.
    std::string label;
    /// Steps clockwise.
    int rotation = 0;
    /// Which picture it shows of its first set that has no name, from 1; 0 if it has no such set.
    int picture = 0;
};

/// Every text is UTF-8 on one line, with no control characters.
struct SavedGame {
    /// The first board of the main window.
    std::string board;
    Properties properties;
    std::vector<Piece> pieces;
    std::vector<std::string> notes;
    bool notes_cut_short = false;
};

/// The commands that a .vsav file holds. Throws BadFile, with a message that names no file.
std::string commands_in(std::string_view file);

/// What those commands set up, for any module. Throws BadFile likewise.
SavedGame read_saved_game(std::string_view commands);

/// Any bytes as one trimmed line of UTF-8, of at most `longest` bytes.
std::string plain_line(std::string_view bytes, std::size_t longest = max_saved_name);

}  // namespace vedette::vassal
