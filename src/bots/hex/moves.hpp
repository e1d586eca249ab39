#pragma once

#include "bots/hex/context.hpp"

/// Where ordered pieces go, and so what an order is worth.
namespace vedette::hex::recruit {

/// What the unit would gain, by moving, attacking or both, from an order of the card now in force.
float order_gain(Context& context, Hex hex);
/// What the leader would gain from an order of his own.
float leader_order_gain(Context& context, Hex hex);

/// What it is worth for the leader to be on that hex rather than another.
float leader_place_worth(Context& context, LeaderId id, Hex hex);

/// Each move or ride of the ordered piece there, with what it would gain over staying.
Candidates moves_from(Context& context, Verb verb, Hex hex);
/// Where the ordered unit there would do best, which may be where it is.
Hex destination_of(Context& context, Hex hex);

Action choose_move(Context& context, const Actions& offered);
/// Taking ground, and cavalry's breakthrough.
Action choose_advance(Context& context, const Actions& offered, bool may_melee_after);

}  // namespace vedette::hex::recruit
