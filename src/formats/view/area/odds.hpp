#pragma once

#include "formats/view/area/phrases.hpp"
#include "formats/view/offer.hpp"

namespace vedette::area {

/// The arithmetic of a roll: its dice, and then its modifier.
JsonList pool_working(const Pool& pool);

/// Adds its odds to an offer that starts or shapes a combat, with `"rolls"` if it is its side's last word before the
/// dice, and a `"note"` to one that takes a roll.
void add_odds(const Phrases& say, const Action& action, Offer& offer);

}  // namespace vedette::area
