#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/vassal/notes.hpp"
#include "formats/vassal/saved_game.hpp"
#include "rules/hex/scenario.hpp"

/// The parts of import_battle(), which know the pieces of the Commands & Colors: Napoleonics module.
namespace vedette::vassal {

struct Ground {
    /// A terrain of `hex-base`.
    std::string terrain = "clear";
    /// The lines of TOML by which it differs from that.
    std::string changes;
    std::set<hex::Hexside> works;
    std::string place;
};

struct SavedUnit {
    const hex::UnitType* type = nullptr;
    int blocks = 0;
    bool square = false;
};

struct SavedArmy {
    /// Its name in the scenario, and as the save heads its edge.
    std::string id;
    std::string title;
    std::map<hex::Hex, SavedUnit> units;
    std::map<hex::Hex, std::string> leaders;
    /// Those that wait off the battlefield: how many of each type, and the leaders' names.
    std::map<std::string, int> reserve_units;
    std::vector<std::string> reserve_leaders;

    /// Whether it has any unit of, say, "russian".
    [[nodiscard]] bool fields(std::string_view nation) const;
};

/// A battle, as far as it has been understood.
struct SetUp {
    const SavedGame& game;
    Notes notes;
    /// Those of `hex-base`.
    const hex::Charts& charts;

    std::map<hex::Hex, Ground> ground;
    /// The hexes outlined in each colour.
    std::map<std::string, std::vector<hex::Hex>> outlines;
    PerSide<SavedArmy> armies;
    /// What is left for the owner: a sentence or two each.
    std::vector<std::string> to_do;

    [[nodiscard]] const hex::Terrain& terrain_in(hex::Hex hex) const;
};

/// The hex that a piece stands in; `off` if it is not on the battlefield.
hex::Hex hex_under(const Piece& piece);
/// "in e4", or wherever else it is.
std::string whereabouts_of(const Piece& piece);
/// "e4, f4 and g4".
std::string hexes_listed(const std::vector<hex::Hex>& hexes);

/// Each reads the pieces that are its business, and gives back the rest. They are called in this order.
using Pieces = std::vector<const Piece*>;
Pieces read_ground(const Pieces& pieces, SetUp& set_up);
Pieces read_armies(const Pieces& pieces, SetUp& set_up);

/// A text in quotes.
std::string toml_string(std::string_view text);
/// The tables for the map and its terrain.
std::string ground_toml(const SetUp& set_up);
/// These three read the save's settings, and may add to `to_do`.
Side first_to_move(SetUp& set_up);
std::string army_toml(Side side, SetUp& set_up);
std::string mother_russia_toml(SetUp& set_up);
/// The tables of one army's pieces.
std::string pieces_toml(const SavedArmy& army);

}  // namespace vedette::vassal
