#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/goals/stakes.hpp"
#include "core/roster.hpp"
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
inline constexpr int max_squares = 4;
inline constexpr int max_guerrillas = 6;
inline constexpr int max_iron_will = 12;

template <class Value>
using PerArm = Table<Arm, Value, 3>;

inline constexpr std::array all_arms{Arm::infantry, Arm::cavalry, Arm::artillery};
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

enum class Trait : std::uint8_t { light, grenadier, guard, heavy, cuirass, lance, horse, irregular, slow, rocket };

inline constexpr Table<Trait, std::string_view, 10> trait_names{
    {"light", "grenadier", "guard", "heavy", "cuirass", "lance", "horse", "irregular", "slow", "rocket"}};

/// A battery's dice at range 1, 2, 3…; 0 is out of range.
using GunDice = std::array<int, max_range>;

/// Dice gained or lost. A unit that battles back has not moved.
struct Bonus {
    int still = 0;
    int moved = 0;

    [[nodiscard]] int after(bool moving) const { return moving ? moved : still; }
};

struct Nation {
    std::string name;
    std::string label;
    /// Such as "#a33", or empty for its army's.
    std::string colour;
    bool iron_will = false;
};

struct UnitType {
    std::string name;
    std::string label;
    std::string code;
    /// Its place in Charts::unit_types.
    std::uint8_t number = 0;
    Nation nation;
    Arm arm = Arm::infantry;
    Table<Trait, bool, 10> traits;
    int blocks = 0;
    int move = 0;
    /// Hexes after which it may still battle.
    int move_and_battle = 0;
    int range = 0;
    Bonus fire_bonus;
    bool moved_fire_rounds_down = false;
    Bonus melee_bonus;
    int melee_bonus_against_infantry = 0;
    GunDice gun_dice{};
    GunDice gun_dice_moved{};
    GunDice gun_dice_last_block{};
    bool sabres_hit = true;
    int ignores_flags = 0;
    int hexes_for_first_flag = 1;
    int hexes_per_flag = 1;
    /// Neither cards nor flags shift it.
    bool immobile = false;
    /// It forms square without pledging a card.
    bool battalion_mass = false;
    bool must_advance = false;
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
    PerSide<int> ignores_flags;
};

struct Terrain {
    std::string name;
    std::string label;
    std::string look;
    Cover cover;
    bool impassable = false;
    PerArm<bool> stops;
    /// A unit that it has stopped may advance all the same.
    bool allows_advance = false;
    bool closed_to_artillery = false;
    OnEntry battle_on_entry = OnEntry::anyone;
    bool blocks_sight = false;
    bool allows_square = true;
    bool hill = false;
    /// Takes away a Cavalry Charge's extra dice.
    bool buildings = false;
    /// Does so too, and even if it is only crossed.
    bool breaks_charge = false;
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
    /// Hexes that stop any arm, and each.
    HexSet stops;
    PerArm<HexSet> stops_arm;
    HexSet allows_advance;
    HexSet breaks_charge;
    HexSet blocks_sight;
    HexSet hills;
    /// For a hill hex, the whole connected hill.
    PerHex<HexSet> hill_of;

    /// Works out the sets above from `terrain`.
    void survey(const Charts& charts);
    [[nodiscard]] HexSet open_to(Arm arm) const { return arm == Arm::artillery ? open_to_artillery : passable; }
};

/// A piece that starts `off` the board waits for a trigger.
struct UnitSetUp {
    Side side;
    std::uint8_t type;
    Hex hex;
    int blocks;
    bool square = false;
};

struct LeaderSetUp {
    Side side;
    std::string name;
    Hex hex;
    bool free_order = false;
    /// An order to his infantry goes to all the infantry that is linked with it.
    bool leads_column = false;
};

/// What flags do to an army's units.
enum class Flags : std::uint8_t { retreat, cost_blocks, nearer_edge };

struct Army {
    std::string title;
    std::string commander;
    Edge edge = Edge::bottom;
    int hand = 0;
    int banners_to_win = 0;
    /// Hexes from which its pieces may march off the board.
    HexSet exits;
    int most_squares = max_squares;
    Flags flags = Flags::retreat;
    int iron_will = 0;
    /// The counters that it starts with, if it has guerrillas at all.
    std::optional<int> guerrillas;
};

/// Hexes on which a goal or trigger turns.
struct Objective : goals::Ground {
    HexSet hexes;
    /// The most that it is worth to either side.
    float banners = 0;

    [[nodiscard]] bool scores(Side side) const { return worth[side] > 0; }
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
    CardSet cards;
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
    Roster<Card, CardType, max_cards> cards;
    Cards deck;
    Map map;
    Works works;
    PerHex<std::string> places;
    PerSide<Army> armies;
    /// For the map's picture alone.
    bool summer = false;
    /// The one card that strikes first, or `none`.
    Card first_strike = Card::none;
    Side first_player = Side::first;
    /// Unless the first turn goes to the lower opening card, or to the most sabres on so many dice.
    bool opens_by_cards = false;
    int opening_dice = 0;
    std::vector<UnitSetUp> units;
    std::vector<LeaderSetUp> leaders;
    std::optional<Muster> muster;
    std::optional<Demolition> demolition;
    /// Every goal is kept in the ledger, so its slot is its index.
    goals::Victory victory;

    // Worked out by survey_goals().
    goals::Stakes stakes;
    std::vector<Objective> objectives;
    /// The goals that any move may change, and those that win outright.
    PerSide<std::vector<std::uint8_t>> ground_goals;
    PerSide<std::vector<std::uint8_t>> sudden_wins;
    /// Whether a side gains by destroying any unit.
    PerSide<bool> scores_for_units;
    /// Never given to two scenarios that were read apart.
    std::uint64_t serial = 0;

    void survey_goals();
};

}  // namespace vedette::hex
