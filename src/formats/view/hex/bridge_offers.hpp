#pragma once

#include "formats/view/hex/phrases.hpp"
#include "formats/view/offer.hpp"

/// What a player is told before he brings the bridge down.
namespace vedette::hex {

void describe_demolition(const Phrases& say, Offer& offer);

/// Adds a note if a unit of that side would destroy the bridge by entering the hex.
void warn_of_seizure(const Phrases& say, Side side, Hex hex, Offer& offer);

}  // namespace vedette::hex
