#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

constexpr int leader_check_dice(bool unit_destroyed) {
    return unit_destroyed ? 1 : 2;
}

/// The enemy rolls for a leader whose unit has suffered; he dies if every die is a sabre.
bool survives_check(Play& play, LeaderId id, int dice);

/// Makes a leader who is now alone retreat, or die if he cannot.
void drive_off(Play& play, LeaderId id);

/// One end to a leader's retreat, by the path on which the enemy rolls fewest dice at him.
struct Escape {
    Path path;
    int dice = 0;
};

/// Nine hexes lie within three to the rear, and he may leave the board.
using Escapes = FixedList<Escape, 10>;

Escapes escapes_of(const Battle& battle, const Leader& leader);

}  // namespace vedette::hex
