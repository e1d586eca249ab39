#pragma once

#include "bots/hex/outlook.hpp"

/// What it is worth to stand on a hex. Only differences between hexes, for one piece, mean anything.
namespace vedette::hex::recruit {

/// Too weak to seek a fight.
bool is_spent(const Outlook& outlook, const Unit& unit);
/// Bound for an exit rather than for the enemy.
bool is_runner(Outlook& outlook, const Unit& unit);

/// The loss to expect in the enemy's next turn, if `stake` were all that the unit had to lose.
float danger(Outlook& outlook, const Unit& unit, Stake stake);
/// The same for a leader alone on that hex.
float danger_alone(Outlook& outlook, LeaderId id, Hex hex);

/// Progress, support and cover, less danger, for a unit where it now is on the board.
float standing(Outlook& outlook, const Unit& unit);
/// The same for a unit that has marched off.
float standing_off(const Outlook& outlook);
/// The same if the unit and its leader were put on that hex.
float standing_at(Outlook& outlook, UnitId id, Hex hex);

}  // namespace vedette::hex::recruit
