#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

inline constexpr int mist_die = 100;

/// The chance in a hundred that the mist lifts as this turn begins.
int mist_chance(const Battle& battle);
void roll_for_mist(Play& play);

}  // namespace vedette::table
