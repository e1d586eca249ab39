#pragma once

#include "bots/hex/context.hpp"

/// What it is worth to stand on a hex. Only differences between hexes, for one piece, mean anything.
namespace vedette::hex::recruit {

/// Too weak to seek a fight.
bool is_spent(const Context& context, const Unit& unit);
/// Bound for an exit rather than for the enemy.
bool is_runner(Context& context, const Unit& unit);

/// The loss to expect in the enemy's next turn, if `stake` were all that the unit had to lose.
float danger(Context& context, const Unit& unit, Stake stake);
/// The same for a leader alone on that hex.
float danger_alone(Context& context, LeaderId id, Hex hex);

/// Progress, support and cover, less danger, for a unit where it now is on the board.
float place_worth(Context& context, const Unit& unit);
/// The same for a unit that has marched off.
float exit_worth(const Context& context, UnitId id);
/// The same if the unit and its leader were put on that hex.
float place_worth_at(Context& context, UnitId id, Hex hex);

}  // namespace vedette::hex::recruit
