#pragma once

#include "formats/json.hpp"
#include "formats/view/table/phrases.hpp"

/// The odds shown before a shot or a charge. `say` must hold only what the attacker knows.
namespace vedette::table {

Json shot_odds(const Phrases& say, const Action& fire);

/// The members that a charge adds to its offer: `note`, `replies`, `firm` and `working`.
Json charge_odds(const Phrases& say, const Action& charge);

}  // namespace vedette::table
