#pragma once

#include "rules/area/battle.hpp"

/// Commands that a player has handed to their generals. The rules only keep the orders, and say which decisions are a
/// general's; whoever follows standing orders takes them.
namespace vedette::area {

/// Its division's mission, or else its formation's. It has no task if the piece is in its player's hands.
Mission mission_of(const Battle& battle, Piece piece);
/// Those of the pieces that have a mission.
Pieces delegated(const Battle& battle, const Pieces& pieces);
/// The pieces of the formation or division that the action names, which are on the map or still to come.
Pieces members_of(const Battle& battle, const Action& action);

/// The segment of the activation that is in hand, if any is.
Segment segment_in_hand(const Battle& battle);
/// The active side has delegated, and has not yet been asked about an activation this turn.
bool awaits_his_word(const Battle& battle);

/// Whether the decision in hand is for that side's generals. If so, `offered` is cut down to what they may choose.
bool leave_to_generals(const Battle& battle, Side side, Actions& offered);

/// These verbs may be used at any decision of one's own, and leave it in hand.
constexpr bool is_delegation(Verb verb) {
    return verb >= Verb::delegate && verb <= Verb::proceed;
}
Refusal bar_to_delegation(const Battle& battle, const Action& action);
void change_delegation(Play& play, const Action& action);
/// Blanks all that would show what that side has delegated.
void forget_delegation(const Scenario& scenario, Position& position, Side side);

}  // namespace vedette::area
