#pragma once

#include "formats/json_writer.hpp"
#include "formats/view/area/phrases.hpp"

/// The odds of a combat, as an offer carries them. web/src/boards/area/types.ts describes each field.
namespace vedette::area {

/// Adds the attacker's roll as `"odds"` and any defender's as `"reply"`.
void add_rolls(const Phrases& say, const Combat& combat, JsonObject& offer);
/// The same for an attack that the enemy has yet to answer, with `"replies"` if he can change the roll.
void add_attack(const Phrases& say, const Combat& combat, JsonObject& offer);
/// Adds `"volleys"`: an attack for each area on which guns have been laid.
void add_volleys(const Phrases& say, JsonObject& offer);

}  // namespace vedette::area
