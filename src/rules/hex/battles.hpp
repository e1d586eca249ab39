#pragma once

#include "rules/hex/battle.hpp"
#include "rules/hex/dice.hpp"

namespace vedette::hex {

/// Why the unit may neither fire nor melee. Here and below it may be a changed copy, to ask about a hex that it has
/// not reached yet.
Refusal bar_to_battle(const Battle& battle, const Unit& unit);
/// For a unit that may battle: whether it may shoot at the enemy unit there.
Refusal bar_to_fire(const Battle& battle, const Unit& unit, Hex target);
/// The enemy units that it could fire at, if it has any dice to roll at them.
HexSet field_of_fire(const Battle& battle, const Unit& unit);
/// Whether the terrain that it has just entered forbids it to battle.
bool entangled(const Battle& battle, const Unit& unit);

/// Rolls, takes off hits, checks any leader, and pushes the retreats that follow.
void resolve(Play& play, const Volley& volley);

/// Takes blocks off a unit, which may destroy it, and sees to its leader. `check_leader` is false if this roll has
/// put him at risk already.
void lose_blocks(Play& play, UnitId id, int blocks, RuleId rule, bool check_leader);

}  // namespace vedette::hex
