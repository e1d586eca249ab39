#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Whether the piece knows of the ford, and so may enter it.
bool may_ford(const Battle& battle, Piece piece);

/// The least die on which a search would find it now.
int ford_found_on(const Battle& battle);
Refusal bar_to_search(const Battle& battle, Piece unit);
void offer_searches(const Battle& battle, Actions& actions);
void search_for_ford(Play& play, Piece unit);

/// To be called for pieces that have just entered it.
void wade(Play& play, const Pieces& pieces);
/// In the end phase the ford is reported, or forgotten if its finder is gone.
void review_ford(Play& play);

}  // namespace vedette::area
