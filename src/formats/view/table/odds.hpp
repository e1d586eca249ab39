#pragma once

#include "formats/view/offer.hpp"
#include "formats/view/table/phrases.hpp"

/// The odds shown before a shot or a charge. `say` must hold only what the attacker knows.
namespace vedette::table {

JsonObject shot_odds(const Phrases& say, const Action& fire);

/// Gives it a note, `replies`, `firm` and `working`.
void add_charge_odds(const Phrases& say, const Action& charge, Offer& offer);

}  // namespace vedette::table
