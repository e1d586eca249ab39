#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// What keeps a waiting piece from entering.
enum class Obstacle : std::uint8_t { none, enemy, no_room };
Obstacle obstacle_to(const Battle& battle, Piece piece);
void tell_who_is_kept_out(const Play& play, const Pieces& pieces);

/// Pieces that are due start waiting at their entry areas.
void bring_up_reinforcements(Play& play);

/// For an army that shifts freely: other entries for those of the force whose own is blocked.
void offer_free_shifts(const Battle& battle, Actions& actions);
void shift_entry(Play& play, Side side, Area from, Area to);

Pieces waiting_at(const Battle& battle, Side side, Area entry);
/// The entry about which that decision asks, or `none`.
Area blocked_entry(const Battle& battle, const DeclareEntry& decision);

}  // namespace vedette::area
