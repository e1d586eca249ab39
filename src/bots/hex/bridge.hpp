#pragma once

#include "bots/hex/context.hpp"

/// A bridge that one side may destroy and the other seize.
namespace vedette::hex::recruit {

/// What the side expects to lose by the enemy's seizing its bridge next turn, as the pieces now stand.
/// An empty bridge counts as guarded if a unit other than `mover` has the order to step onto it.
float bridge_risk(const Context& context, Hex mover = Hex::off);

/// The units that wait behind the bridge's guard, and could take its place if it were ordered across.
HexSet waiting_to_cross(const Context& context);

bool should_demolish(const Context& context);

}  // namespace vedette::hex::recruit
