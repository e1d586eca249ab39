#pragma once

#include "rules/table/battle.hpp"

/// Forced moves. Each goes away from `enemy`, or if that is `none` from the nearest that is seen, or else to the rear.
/// Any may destroy the unit, for want of a way out or by taking it off the table.
namespace vedette::table {

void fall_back(Play& play, UnitId unit, UnitId enemy);
void run(Play& play, UnitId unit, UnitId enemy);
void evade(Play& play, UnitId unit, UnitId enemy);

/// Turns a unit that has rallied to face the enemy, if there is room.
void face_the_enemy(Play& play, UnitId unit);

/// Carries a charger or pursuer straight on for up to so many inches, stopping short of other units and of terrain
/// that it cannot charge into. True if it reached `quarry`.
bool ride_on(Play& play, UnitId unit, Point direction, double inches, UnitId quarry, RuleId rule);

/// Forgets the contacts of units that no longer touch.
void break_contacts(Play& play);

}  // namespace vedette::table
