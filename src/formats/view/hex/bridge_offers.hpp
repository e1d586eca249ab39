#pragma once

#include "formats/json.hpp"
#include "formats/view/hex/phrases.hpp"

/// What a player is told before he brings the bridge down.
namespace vedette::hex {

void describe_demolition(const Phrases& say, Json& offer);

/// Adds a note if a unit of that side would destroy the bridge by entering the hex.
void warn_of_seizure(const Phrases& say, Side side, Hex hex, Json& offer);

}  // namespace vedette::hex
