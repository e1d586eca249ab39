#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/hex/board.hpp"
#include "rules/hex/cards.hpp"

namespace vedette::hex {

inline constexpr int max_units = 96;
inline constexpr int max_leaders = 24;
inline constexpr int max_blocks = 9;
inline constexpr int max_hand = 12;
inline constexpr int max_move = 6;
inline constexpr int max_range = 8;
inline constexpr int max_objectives = 16;

enum class Arm : std::uint8_t { infantry, cavalry, artillery };

template <class Value>
using PerArm = Table<Arm, Value, 3>;

inline constexpr PerArm<std::string_view> arm_names{{"infantry", "cavalry", "artillery"}};

/// The first three match Arm.
enum class Face : std::uint8_t { infantry, cavalry, artillery, sabre, flag };

inline constexpr std::array all_faces{Face::infantry, Face::cavalry, Face::artillery, Face::sabre, Face::flag};
inline constexpr Table<Face, std::string_view, 5> face_names{{"infantry", "cavalry", "artillery", "sabre", "flag"}};
/// The battle die, by the pips of an ordinary one.
inline constexpr std::array battle_die{Face::infantry,  Face::infantry, Face::cavalry,
                                       Face::artillery, Face::sabre,    Face::flag};

using FaceCounts = Table<Face, int, 5>;

constexpr Face face_of(Arm arm) {
    return static_cast<Face>(arm);
}

enum class Trait : std::uint8_t { light, grenadier, guard, heavy, cuirass, lance, horse, irregular };

inline constexpr Table<Trait, std::string_view, 8> trait_names{
    {"light", "grenadier", "guard", "heavy", "cuirass", "lance", "horse", "irregular"}};

/// A battery's dice at range 1, 2, 3…; 0 is out of range.
using GunDice = std::array<int, max_range>;

struct UnitType {
    std::string name;
    std::string label;
    std::string code;
    Arm arm = Arm::infantry;
    Table<Trait, bool, 8> traits;
    int blocks = 0;
    int move = 0;
    /// Hexes after which it may still battle.
    int move_and_battle = 0;
    int range = 0;
    int fire_bonus = 0;
    bool moved_fire_rounds_down = false;
    int melee_bonus = 0;
    int melee_bonus_against_infantry = 0;
    GunDice gun_dice{};
    GunDice gun_dice_moved{};
    GunDice gun_dice_last_block{};
    bool sabres_hit = true;
    int ignores_flags = 0;
    int hexes_per_flag = 1;
    bool worth_a_banner = true;
    /// The face of the pre-battle roll that gives it another block.
    std::optional<Face> musters_on;

    [[nodiscard]] bool is(Trait trait) const { return traits[trait]; }
};

/// Who may battle in the turn in which they enter a terrain.
enum class OnEntry : std::uint8_t { anyone, light_infantry, nobody };

/// Dice lost, by the arm of the roller.
struct Cover {
    PerArm<int> fire_into;
    PerArm<int> melee_into;
    PerArm<int> out_of;
    int ignores_flags = 0;
};

struct Terrain {
    std::string name;
    std::string label;
    std::string look;
    Cover cover;
    bool impassable = false;
    bool stops = false;
    bool closed_to_artillery = false;
    OnEntry battle_on_entry = OnEntry::anyone;
    bool blocks_sight = false;
    bool allows_square = true;
    bool hill = false;
    /// Takes away a Cavalry Charge's extra dice.
    bool buildings = false;
    /// Costs irregulars no dice.
    bool woods = false;
};

/// Dice lost to a slope, by the arm of the roller.
struct HillChart {
    PerArm<int> uphill;
    PerArm<int> downhill;
    PerArm<int> fire_between_hills;
};

struct Charts {
    std::vector<UnitType> unit_types;
    std::vector<Terrain> terrain;
    HillChart hills;
    Cover works;
};

/// For each hexside, the hexes that have field works along it.
using Works = Table<Hexside, HexSet, 6>;

struct Map {
    /// Indices into Charts::terrain.
    PerHex<std::uint8_t> terrain;
    HexSet passable;
    HexSet open_to_artillery;
    HexSet stops;
    HexSet blocks_sight;
    HexSet hills;
    /// For a hill hex, the whole connected hill.
    PerHex<HexSet> hill_of;

    /// Works out the sets above from `terrain`.
    void survey(const Charts& charts);
    [[nodiscard]] HexSet open_to(Arm arm) const { return arm == Arm::artillery ? open_to_artillery : passable; }
};

struct UnitSetUp {
    Side side;
    std::uint8_t type;
    Hex hex;
    int blocks;
};

struct LeaderSetUp {
    Side side;
    std::string name;
    Hex hex;
    bool free_order = false;
    bool sudden_death = false;
};

struct Army {
    std::string title;
    std::string commander;
    Edge edge = Edge::bottom;
    int hand = 0;
    int banners_to_win = 0;
    bool banners_for_units = true;
    bool banners_for_leaders = true;
    /// Hexes from which its units may march off the board, for a banner each.
    HexSet exits;
};

struct Objective {
    std::string name;
    HexSet hexes;
    PerSide<bool> scores;
    int banners = 1;
    /// Hexes to be occupied; none means more of them than the enemy.
    std::optional<int> needs;
    bool permanent = false;
    bool at_turn_start = false;
};

/// The pre-battle roll that strengthens one army.
struct Muster {
    Side side;
    /// The unit type that a cavalry face raises, unless those faces are switched off.
    std::optional<std::uint8_t> raises;
    bool works = true;
};

/// The cards that an army replaces once the bridge is gone.
struct Redraw {
    Section flank = Section::left;
    Table<Card, bool, card_kinds> cards;
    bool compulsory = false;
};

/// A bridge that one side may destroy, and that falls when a unit of the other enters it.
struct Demolition {
    Side side;
    Hex bridge;
    /// The map once it is gone.
    Map map;
    /// The bank on which that side's units are safe.
    HexSet far_bank;
    bool stranded_leaders_lost = false;
    PerSide<std::optional<Redraw>> redraw;
};

struct Scenario {
    Charts charts;
    Cards deck;
    Map map;
    Works works;
    PerHex<std::string> places;
    PerSide<Army> armies;
    Side first_player = Side::first;
    std::vector<UnitSetUp> units;
    std::vector<LeaderSetUp> leaders;
    std::vector<Objective> objectives;
    std::optional<Muster> muster;
    std::optional<Demolition> demolition;
};

}  // namespace vedette::hex
