#pragma once

#include "formats/view/hex/phrases.hpp"
#include "formats/view/offer.hpp"
#include "rules/hex/dice.hpp"
#include "rules/hex/secrets.hpp"

namespace vedette::hex {

JsonList rollers_json(const Phrases& say, const std::vector<Contribution>& rollers);

/// Adds `"odds"` to the offer of an attack, a supporting battery, a reaction or a battle back, and `"reply"` if the
/// defender rolls. An attacker's are for a defender that stands, and `"replies"` has the same two for each reaction
/// that it may have, as far as he knows.
void add_odds(const Phrases& say, const Knowledge& knowledge, Action action, Offer& offer);

}  // namespace vedette::hex
