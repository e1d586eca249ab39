#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Banners won for good, and those of the objectives held.
int banners_of(const Battle& battle, Side side);

/// These three score, but do not see who has won: review_ground() must follow, once the whole event has been applied.
void win_banner(Play& play, Side side, RuleId rule, Feat feat = {});
void remove_unit(Play& play, UnitId id, RuleId rule);
void remove_leader(Play& play, LeaderId id, RuleId rule);

/// Closes an event: counts the objectives of both sides, and only then sees who has won.
void review_ground(Play& play);
/// The same, with the objectives that this side gains at the start of its turn.
void review_ground_at_turn_start(Play& play, Side side);
/// The set-up is the start of a turn for both sides.
void review_ground_at_set_up(Play& play);

/// Each removes the piece, and then calls review_ground().
void destroy_unit(Play& play, UnitId id, RuleId rule);
void kill_leader(Play& play, LeaderId id, RuleId rule);

/// Whether those hexes are enough to occupy the objective, when the enemy has the others.
bool occupies(const Objective& objective, HexSet own, HexSet enemy);

}  // namespace vedette::hex
