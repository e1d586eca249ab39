#pragma once

#include "formats/hex/phrases.hpp"
#include "formats/json.hpp"
#include "rules/hex/dice.hpp"

namespace vedette::hex {

Json rollers_json(const Phrases& say, const std::vector<Contribution>& rollers);

/// Adds `"odds"` to the offer of an attack, a supporting battery or a reaction, and `"reply"` if the defender rolls.
void add_odds(const Phrases& say, Action action, Json& offer);

}  // namespace vedette::hex
