#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

enum class Wound : std::uint8_t { combat, flight, ice };

/// False if that destroyed the unit.
bool lose_figures(Play& play, UnitId id, int figures, Wound wound, RuleId rule);
/// `why` is destroyed, surrenders or driven_off.
void destroy(Play& play, UnitId id, Note why, RuleId rule);
/// `how` is exited or withdrawn. An author's goals may go on counting its figures.
void leave_table(Play& play, UnitId id, Status how);

/// Friends nearby must test at the end of the turn.
void shake_friends(Play& play, UnitId id);

}  // namespace vedette::table
