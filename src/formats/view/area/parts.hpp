#pragma once

#include <string>

#include "core/side.hpp"
#include "formats/json_writer.hpp"
#include "formats/view/area/phrases.hpp"
#include "formats/view/offer.hpp"
#include "rules/area/map.hpp"

/// The parts that the board, the offers and the log are made of, by the file that has each.
namespace vedette::area {

// map_view.cpp

/// The part of the board that never changes: `Sheet` in web/src/boards/area/types.ts.
JsonObject sheet_json(const Map& map);

// odds.cpp

/// The arithmetic of a roll: its dice, and then its modifier.
JsonList pool_working(const Pool& pool);

/// Adds its odds to an offer that starts or shapes a combat, with `"rolls"` if it is its side's last word before the
/// dice, and a `"note"` to one that takes a roll.
void add_odds(const Phrases& say, const Action& action, Offer& offer);

// attack_odds.cpp: the odds of a combat, as an offer carries them. web/src/boards/area/types.ts describes each field.

/// Adds the attacker's roll as `"odds"` and any defender's as `"reply"`.
void add_rolls(const Phrases& say, const Combat& combat, JsonObject& offer);
/// The same for an attack that the enemy has yet to answer, with `"replies"` if he can change the roll.
void add_attack(const Phrases& say, const Combat& combat, JsonObject& offer);
/// Adds `"volleys"`: an attack for each area on which guns have been laid.
void add_volleys(const Phrases& say, JsonObject& offer);

// shortcuts.cpp

/// Adds where a `march` or a `follow` would put each piece, as `"legs"` and in words.
void describe_moves(const Phrases& say, const Action& action, Offer& offer);

// missions.cpp

/// Those that the position still shows: `Mission` in web/src/boards/area/types.ts.
JsonList missions_json(const Phrases& say);

// notes.cpp: the log's sentences for small happenings and for rolls to pass or fail, without their full stops.

std::string sentence_for(const Phrases& say, const Noted& event);
std::string sentence_for(const Phrases& say, const Tested& event);
/// What is at stake, without the roll.
std::string trial_for(const Phrases& say, const Tested& event, bool nameless);

}  // namespace vedette::area
