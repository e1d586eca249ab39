#pragma once

#include "rules/hex/battle.hpp"
#include "rules/hex/dice.hpp"

namespace vedette::hex {

/// The defender's roll at the attacker.
Volley battle_back_in(const Melee& melee);

/// The bridge or objective hexes on to which the flags of a battle back could drive the attacker, to its own gain.
HexSet prizes_behind_attacker(const Battle& battle);

/// Rolls at once, unless the defender has cause to decline.
void begin_battle_back(Play& play);

}  // namespace vedette::hex
