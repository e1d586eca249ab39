#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/goals/referee.hpp"
#include "rules/area/pool.hpp"
#include "rules/area/position.hpp"

namespace vedette::area {

/// From the first area to the last, which is `none` for a piece that leaves the map.
using Path = FixedList<Area, (2 * max_move) + 4>;

enum class Going : std::uint8_t { move, enter, charge, repelled, advance, retreat, swim, flee, placed, shifted };

struct TurnBegan {
    int number;
};

struct FirstPlayerRolled {
    PerSide<int> die;
    PerSide<int> initiative;
};

struct ActivationRolled {
    Side side;
    int die;
    Go go;
};

struct Activated {
    Side side;
    Formation formation;
    Divisions divisions;
    Pieces pieces;
};

struct Moved {
    Pieces pieces;
    Path path;
    Going how;
    RuleId rule;
};

// NOLINTNEXTLINE(*.Padding): in the order of its sentence, and never built in a simulation
struct Attacked {
    Fight kind;
    Role role;
    Side side;
    Pieces units;
    Piece leader;
    Areas from;
    Area to;
    Pool pool;
    std::vector<int> dice;
    int hits;
    int absorbed;
};

struct Shelled {
    Side side;
    Crossing crossing;
    Pieces guns;
    /// The first throw, and then each six thrown again.
    std::vector<int> dice;
    int first_throw;
    int hits;
    RuleId rule;
};

struct StepChanged {
    Piece unit;
    Area area;
    int step;
    bool regained;
    RuleId rule;
};

struct PieceLost {
    Piece piece;
    Area area;
    /// Whether he was already a nameless stand-in.
    bool nameless;
    RuleId rule;
    /// Those that it had left.
    int steps = 0;
};
/// An area that scores has changed hands.
struct PrizeTaken {
    Side side;
    Area area;
    /// The change in the first side's score.
    double points;
    RuleId rule;
};

enum class Test : std::uint8_t {
    initiative,
    engaged,
    withdraw,
    evade,
    form_square,
    countercharge,
    stand,
    pursue,
    cascade,
    rally,
    recover,
    search,
    burn,
    save_guns,
    ford_guns,
    leader_hit,
    leader_caught,
};

/// A roll to pass or fail. It concerns a piece, or else the units of an area.
struct Tested {
    Test test;
    Side side;
    Piece piece;
    Area area;
    RuleId rule;
    /// The second is 0 where one die is rolled.
    std::array<int, 2> dice;
    int modifier;
    /// The number to be met: from below, for morale and initiative, and from above for the rest.
    int needs;
    bool passed;
    Tally morale;
};

enum class Note : std::uint8_t {
    due,
    blocked,
    no_room,
    waits,
    shifts,
    released,
    stalled,
    faces,
    attached,
    detached,
    squared,
    unsquared,
    extended,
    closed,
    transferred,
    falls_back,
    routs,
    charge_succeeds,
    takes_over,
    nameless,
    returns,
    crossing_hit,
    crossing_destroyed,
    ford_reported,
    ford_forgotten,
    nothing_left,
    out_of_command,
    placed,
    hour_has_come,
    approached,
    committed,
    lent,
    called_back,
};

/// A small happening. The action carries whichever piece, area, formation, division or crossing it concerns.
struct Noted {
    Note note;
    Side side;
    RuleId rule;
    Action about;
    Pieces pieces;
};

using Event = std::variant<TurnBegan, FirstPlayerRolled, ActivationRolled, Activated, Moved, Attacked, Shelled,
                           StepChanged, PieceLost, PrizeTaken, Tested, Noted, goals::Announced>;

}  // namespace vedette::area
