#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/goals/referee.hpp"
#include "core/tally.hpp"
#include "rules/table/position.hpp"

namespace vedette::table {

/// The chance that one die of fire hits, if it needs so much.
constexpr double hit_chance(int needs) {
    return needs > 6 ? 1.0 / 12 : (7 - needs) / 6.0;
}

/// One unit's fire at one target.
struct Shot {
    Tally dice;
    /// The least die that hits; 7 is a 6 followed by a 4 or more.
    Tally needs;
    double range = 0;
    /// Each hit takes two figures.
    bool doubled = false;

    [[nodiscard]] double hit_chance() const { return table::hit_chance(needs.total()); }
    [[nodiscard]] double mean() const { return dice.total() * hit_chance() * (doubled ? 2 : 1); }
};

enum class Nerve : std::uint8_t { steady, halt, retreat, rout };
enum class Trial : std::uint8_t { charged, closing, end_of_turn, rally };
enum class Going : std::uint8_t { move, march, sighted, charge, evade, retreat, rout, pursuit };

/// One unit's move.
struct Leg {
    UnitId unit;
    std::vector<Point> path;
    Stand to;
    double inches = 0;
    double cost = 0;
};

struct TurnBegan {
    int number;
};

struct InitiativeRolled {
    PerSide<int> die;
    Side winner;
};

struct Moved {
    std::vector<Leg> legs;
    Going how;
    RuleId rule;
};

struct Fired {
    UnitId unit;
    UnitId target;
    Shot shot;
    /// With any sixes thrown again at the end.
    std::vector<int> dice;
    int losses;
    bool defensive;
};

struct MoraleTested {
    UnitId unit;
    Trial trial;
    std::array<int, 3> dice;
    Tally factors;
    Nerve result;
    /// The ice alone caused it, so it was read one step milder.
    bool softened;
};

/// All that the enemy learns of a test. Its dice would give away its factors, such as a leader out of sight.
struct NerveSeen {
    UnitId unit;
    Trial trial;
    Nerve result;
};

struct Fought {
    std::array<UnitId, 2> leads;
    std::array<std::array<int, 3>, 2> dice;
    std::array<Tally, 2> factors;
    /// In the first lead's favour.
    int margin;
};

struct FiguresLost {
    UnitId unit;
    int lost;
    int left;
    RuleId rule;
};

enum class Note : std::uint8_t {
    mist_lifts,
    mist_stays,
    moves_first,
    freed,
    arrives,
    cannot_move,
    march_halted,
    exits,
    withdrawn,
    destroyed,
    surrenders,
    driven_off,
    reported_lost,
    leaves_sight,
    charges,
    forms_square,
    square_fails,
    countercharges,
    charge_blocked,
    reforms,
    rallies,
    must_pursue,
    may_pursue,
    leader_safe,
    leader_lost,
    leader_replaced,
    division_breaks,
    army_breaks,
    takes_objective,
    ordered_away,
    reinforced,
    released,
};

/// A small happening. The action carries whichever unit, target, division or leader it concerns.
struct Noted {
    Note note;
    Side side;
    RuleId rule;
    Action about;
    /// A roll, a Going, or the id of a corps or an objective.
    int number;
};

/// For a division's own side only. The units are those that are stopped or, once its order is done, its garrisons.
struct Reported {
    DivisionId division;
    Report report;
    Units units;
};

using Event = std::variant<TurnBegan, InitiativeRolled, Moved, Fired, MoraleTested, NerveSeen, Fought, FiguresLost,
                           Noted, Reported, goals::Announced>;

}  // namespace vedette::table
