#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Banners won for good, and those of the objectives held.
int banners_of(const Battle& battle, Side side);

/// Each of these ends the game the instant that a side has won.
void win_banner(Play& play, Side side, RuleId rule);
void destroy_unit(Play& play, UnitId id, RuleId rule);
void kill_leader(Play& play, LeaderId id, RuleId rule);
/// To be called whenever a unit has entered or left a hex.
void review_ground(Play& play);
/// Awards the objectives that count at the start of the active side's turn.
void review_ground_at_turn_start(Play& play);

}  // namespace vedette::hex
