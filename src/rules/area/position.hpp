#pragma once

#include <cstdint>

#include "core/fixed_list.hpp"
#include "rules/area/pending.hpp"
#include "rules/area/scenario.hpp"

namespace vedette::area {

/// `absent` is a reinforcement still to come, a leader still to be placed, or a marker not in use. One that has
/// `left` took an exit, and one that is `withdrawn` was sent away by a trigger.
enum class Status : std::uint8_t { absent, waiting, on_map, lost, left, withdrawn };

/// A marker has a place and a facing of its own; the rest is its unit's.
struct Counter {
    Status status = Status::absent;
    /// Steps lost.
    std::uint8_t step = 0;
    /// How many times a nameless leader has taken this one's place.
    std::uint8_t replaced = 0;
    Formation formation = Formation::none;
    Area area = Area::none;
    Area facing = Area::none;
    Piece attached_to = Piece::none;
    /// Where a reinforcement enters, and the turn from which it may; the turn on which a lost headquarters returns.
    Area entry = Area::none;
    std::uint16_t due = 0;
    /// What a battery has been told to fire on.
    Area target = Area::none;
    Crossing shelling = Crossing::none;
};

enum class Phase : std::uint8_t {
    set_up,
    reinforcements,
    activation,
    charges,
    assignments,
    bombardment,
    movement,
    assaults,
    end_phase,
};

/// All that is forgotten when a turn ends.
struct Turn {
    int number = 1;
    Phase phase = Phase::set_up;
    Side active = Side::first;
    /// What is left of the last activation roll.
    std::uint8_t activations = 0;
    Scope scope = Scope::formation;
    std::uint8_t failures_in_a_row = 0;

    Pieces activated;
    Formations finished;
    Formations passed_initiative;
    Formations failed_initiative;

    Pieces moved;
    Pieces turned;
    /// Has charged, fired, formed square or set a fire, and so may neither move nor assault.
    Pieces spent;
    /// Has a movement point less.
    Pieces slowed;
    Pieces assigned;
    Pieces assaulted;
    /// Has moved, fought or been fired on, and so cannot recover.
    Pieces disturbed;
    /// A player who has delegated has had his say this turn, so that his generals may go on without him.
    PerSide<bool> consulted;
};

/// The parts of an activation in which its pieces take their turns.
enum class Segment : std::uint8_t { none, preparation, movement, assaults };

/// Whatever is being activated.
struct Force {
    Formation formation = Formation::none;
    Divisions divisions;
    Pieces pieces;
    Pieces in_command;
    /// Those that keep their turn if they do nothing in this activation.
    Pieces optional;
    /// A division just given to another formation, which must make for its new leader.
    Pieces summoned;
    Areas charged;
    Areas assaulted;
    Areas assaulted_from;
    bool searched = false;
    bool transferred = false;
    /// Batteries that the headquarters has lent or called back.
    std::uint8_t lent = 0;
    /// The segment whose remainder the player has left to his generals and leaders.
    Segment handed_over = Segment::none;
};

enum class Fight : std::uint8_t { none, assault, charge, countercharge, pursuit, bombardment };
enum class Stance : std::uint8_t { stands, retreats, driven_back, routs };

/// One side of a combat.
struct Party {
    Pieces units;
    Piece leader = Piece::none;
    /// Hits received and not cancelled.
    std::uint16_t hits = 0;
    std::uint16_t steps_lost = 0;
    Stance stance = Stance::stands;
};

struct Combat {
    Fight kind = Fight::none;
    Area target = Area::none;
    /// For a charge, the last area of its path.
    Area lead = Area::none;
    /// Where chargers set out from, and where they go back to if repelled.
    Area start = Area::none;
    Area fall_back = Area::none;
    Table<Role, Party, 2> parties;
    /// Areas whose units have been brought in, some of which may since have been withheld.
    Areas joined;
    bool guards_waived = false;
    Pieces leaders_at_risk;
    /// Extended lines that have lost a step, and must close.
    Pieces closing;
    /// Long units that have advanced or retreated, and may turn.
    Pieces turning;
    Pieces over_water;
};

enum class Retreating : std::uint8_t {
    by_choice,
    forced,
    /// The first area of a rout, and the second.
    routed,
    fleeing,
};

struct Retreat {
    Side side = Side::first;
    Retreating how = Retreating::by_choice;
    /// Those still to go, and the leaders who go with them.
    Pieces units;
    Pieces followers;
    /// The ground being given up, and the enemy's lead area.
    Areas barred;
    Area threat = Area::none;
    /// Areas in contact with the enemy whose price has been paid.
    Areas paid;
    Pieces routers;
    /// Areas that routers have entered, whose other units have yet to be tested.
    Areas shaken;
};

struct FordState {
    bool located = false;
    bool reported = false;
    /// The enemy has seen it used.
    bool revealed = false;
    Piece finder = Piece::none;
};

/// The combat units in an area, as stacking counts them.
struct Load {
    std::int16_t sp = 0;
    std::uint8_t longs = 0;
    std::uint8_t units = 0;
};

/// The commands that have been handed to their generals. Ask mission_of() what a piece is to do.
struct Delegation {
    Table<Formation, Mission, max_formations> formations;
    /// A division's own mission comes before its formation's, and that before its wing's.
    Table<Division, Mission, max_divisions> divisions;
    /// Pieces of those commands that the player has taken into his own hands.
    Pieces overruled;
};

// NOLINTNEXTLINE(*.Padding): grouped by meaning, at a cost of 32 bytes in some thousands
struct Position {
    Table<Piece, Counter, max_pieces> counters;
    Table<Formation, Piece, max_formations> leader_of;
    Pieces routed;
    Pieces recovered;
    Pieces assaulted_last_turn;
    /// Reinforcements that have been shifted off their road.
    Pieces shifted;
    /// Those of reserves that are no longer held.
    Pieces released;
    /// Its first-player die has shown a 6, whether or not any troops waited for that.
    PerSide<bool> has_thrown_a_six;
    Areas squares;
    PerSide<Areas> control;
    /// Areas that may be over their limit until the end phase.
    Areas overstacked;
    Table<Crossing, std::uint8_t, max_crossings> damage;
    FordState ford;
    /// Added to the score by an umpire.
    double awarded = 0;
    goals::Ledger ledger;
    Delegation delegation;

    Turn turn;
    Force force;
    Combat combat;
    Retreat retreat;
    FixedList<Pending, 48> pending;
    bool ended = false;

    // Where the pieces are, kept in step by put() and recount().
    Pieces on_map;
    Pieces waiting;
    Table<Area, Piece, max_areas> first_in;
    Table<Piece, Piece, max_pieces> next_in_area;
    Table<Area, Load, max_areas> load;
    /// Areas that hold combat units, and areas that hold any piece that can be reached.
    PerSide<Areas> occupied;
    PerSide<Areas> present;

    /// Puts a piece in an area, or takes it off the map, with no rule applied.
    void put(const Scenario& scenario, Piece piece, Area area);
    void take_off(const Scenario& scenario, Piece piece, Status status);
    /// As put() for each of those pieces that is in `from`.
    void put_all(const Scenario& scenario, const Pieces& pieces, Area from, Area to);
    /// To be called when the strength of a unit there has changed.
    void recount(const Scenario& scenario, Area area);
};

}  // namespace vedette::area
