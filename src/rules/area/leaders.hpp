#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// The leaders who could lend their rating to those units.
Pieces may_lend(const Battle& battle, const Pieces& units);
/// What he adds to their dice.
int tactical_rating(const Battle& battle, Piece leader, const Pieces& units);

/// The least roll of two dice that kills a leader at risk, and of one die that takes a leader who is alone.
constexpr int leader_falls_on(bool lent) {
    return lent ? 11 : 12;
}
inline constexpr int leader_caught_on = 6;
/// Where a leader who gets away goes; `none` if the side has no combat unit on the map.
Area nearest_friends(const Battle& battle, Side side, Area from);
void lose_leader(Play& play, Piece leader, RuleId rule);
/// Deals with the enemy's leaders and headquarters in an area that a combat unit of `side` has entered.
void overrun(Play& play, Side side, Area area);

/// The side's formations that have lost their leader and could be given another now.
Formations may_be_replaced(const Battle& battle, Side side);
/// Gives them leaders, who join the force.
void replace_leaders(Play& play);
void return_headquarters(Play& play);

}  // namespace vedette::area
