#pragma once

#include "rules/hex/battle.hpp"
#include "rules/hex/reach.hpp"

namespace vedette::hex {

inline constexpr int leader_move = 3;

/// The most hexes that the unit may move under its order, and the most after which it may still battle.
int move_allowance(const Battle& battle, const Unit& unit);
int battle_allowance(const Battle& battle, const Unit& unit);

/// The leader who would go with the unit if it moved now.
LeaderId leader_carried(const Battle& battle, const Unit& unit);

Refusal bar_to_moving(const Battle& battle, const Unit& unit);
Refusal bar_to_riding(const Battle& battle, const Leader& leader);

/// Where the unit could go and keep its card's dice, for all that terrain on the way can do.
HexSet dry_ground(const Battle& battle, const Unit& unit);

/// Where a piece could go, whether or not it has an order. The unit may be a changed copy.
Reach reach_of(const Battle& battle, const Unit& unit);
Reach reach_of(const Battle& battle, const Leader& leader);

/// The unit as it would be after moving to one of `reach.ends()`.
Unit after_move(const Battle& battle, Unit unit, const Reach& reach, Hex to);

/// Every move of the unit, or ride of the leader, in that hex. Nothing, if it has no order or may not move.
void offer_moves(const Battle& battle, Verb verb, Hex from, Actions& actions);
/// A `move` or a `ride`.
void make_move(Play& play, Action action);

Path path_of(Hex from, Hex to);

/// Carries out any kind of move, with whatever it sets off: an exit, an objective, the fall of the bridge.
void relocate(Play& play, const Moved& move);

}  // namespace vedette::hex
