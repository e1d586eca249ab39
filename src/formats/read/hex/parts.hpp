#pragma once

#include <string>
#include <vector>

#include "formats/read/fields.hpp"
#include "formats/read/goals/vocabulary.hpp"
#include "formats/scenario_info.hpp"
#include "rules/hex/scenario.hpp"

/// The parts of Format::read_scenario(), by the file that has each.
namespace vedette::hex {

inline constexpr int most_banners = 99;

// charts_file.cpp

/// The unit types and terrain, each in the order of their names.
Charts read_charts(const Field& root, const ScenarioInfo& info);
/// Lets that piece answer to the type's name, label, arm, traits and nation.
void name_by_type(goals::Dictionary& words, goals::Piece piece, const UnitType& type);

// cards_file.cpp

/// The cards and the deck. The charts must have been read.
void read_cards(const Field& root, const ScenarioInfo& info, Scenario& scenario);

// armies_file.cpp

/// `off`, after a fault, if there is no such hex.
Hex hex_called(const Field& field, const std::string& name);
Hex read_hex(const Field& field);
HexSet read_hexes(const Field& field);

/// What goals need to know of a piece besides its set-up.
struct Listing {
    /// The entry of `reserves` that it belongs to, if any.
    std::string reserve;
    bool sudden_death = false;
};
struct Listings {
    std::vector<Listing> units;
    std::vector<Listing> leaders;
};

/// The map must have been read.
Listings read_armies(const Field& root, const ScenarioInfo& info, Scenario& scenario);
HexSet hexes_held(const Scenario& scenario, Side side);

// victory_file.cpp

/// The goals that the armies' keys and the objectives stand for, and then the author's own.
void read_victory(const Field& root, const ScenarioInfo& info, const Listings& listings, Scenario& scenario);

/// The Goal::key of the file's first objective, second and so on, from 0.
inline std::string objective_key(std::size_t number) {
    return "objective " + std::to_string(number);
}

inline bool is_objective(const goals::Goal& goal) {
    return goal.key.starts_with("objective ");
}

// warnings.cpp

/// Warns of objectives, exits and totals of banners that no play could reach, and of a battle won by its set-up.
void warn_of_hopeless_goals(const Field& root, const ScenarioInfo& info, const Scenario& scenario);

}  // namespace vedette::hex
