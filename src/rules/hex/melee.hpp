#pragma once

#include "rules/hex/battle.hpp"
#include "rules/hex/dice.hpp"

namespace vedette::hex {

/// For a unit that may battle, which may be a changed copy. `role` is melee or bonus_melee.
Refusal bar_to_melee(const Battle& battle, const Unit& unit, Hex target, Role role);
void offer_melees(const Battle& battle, const Unit& unit, Role role, Actions& actions);

/// The batteries that could join that unit's melee on the target.
HexSet guns_for(const Battle& battle, const Unit& lead, Hex target);

Refusal bar_to_retiring(const Battle& battle, const Unit& defender, const Unit& attacker);
/// A square that cavalry attacks rolls before it, and does not battle back.
bool square_rolls_first(const Battle& battle, const Unit& defender, const Unit& attacker);

/// Pushes the whole melee: supporting guns, the defender's reaction, the attack and what follows it.
void begin_melee(Play& play, UnitId attacker, Hex target, Role role);

/// The attacker's roll in the melee being fought, as things now stand.
Volley attack_of(const Melee& melee);

// advance.cpp

/// Why the unit may not advance into that hex after a melee.
Refusal bar_to_advance(const Battle& battle, const Unit& unit, Hex to);

}  // namespace vedette::hex
