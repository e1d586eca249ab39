#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Who commands that army now, and how. A new commander does not take over while the enemy keeps him off the field.
const Command& command_of(const Battle& battle, Side side);
/// A leader's ratings as they now are: a stand-in's, a field commander's, less at night.
Ratings ratings_of(const Battle& battle, Piece leader);
int army_initiative(const Battle& battle, Side side);

inline bool has_arrived(const Battle& battle, Piece piece) {
    const Status status = battle.position.counters[piece].status;
    return status != Status::absent && status != Status::waiting;
}

/// The formation that a piece now answers to.
inline Formation formation_of(const Battle& battle, Piece piece) {
    const PieceSetUp& set_up = battle.piece(piece);
    const Formation formation = battle.position.counters[battle.unit_of(piece)].formation;
    const bool awaits_its_leader = set_up.interim != Formation::none && formation == set_up.formation &&
                                   !has_arrived(battle, battle.scenario.formations[formation].leader);
    return awaits_its_leader ? set_up.interim : formation;
}

/// Whether the piece answers to that formation, or to a corps of that wing.
inline bool serves_under(const Battle& battle, Piece piece, Formation formation) {
    const Formation own = formation_of(battle, piece);
    return own == formation || battle.scenario.formations[formation].corps.has(own);
}

/// The areas within a leader's or headquarters' radius; none if he is not on the map.
Areas command_reach(const Battle& battle, Piece leader);
/// The areas within the radius of the army commander or the headquarters.
Areas army_reach(const Battle& battle, Side side);
/// The areas from which a formation's units can trace to its leader.
Areas formation_reach(const Battle& battle, Formation formation);

/// The formation's wing, if its leader is within the radius of the wing's. Else `none`.
Formation wing_at_hand(const Battle& battle, Formation formation);

struct Traced {
    Pieces in_command;
    /// In command if their leader passes an initiative roll, which he has not yet made this turn.
    Pieces on_a_roll;
};

/// For pieces of one side that are on the map or waiting.
Traced trace_command(const Battle& battle, Side side, const Pieces& pieces);

/// Whether the unit traces to its leader and he to the army, with no help from a roll.
bool traces_whole_chain(const Battle& battle, Piece unit);

/// Settles who in the force is in command, rolling where needed.
void check_command(Play& play);

}  // namespace vedette::area
