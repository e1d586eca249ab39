#pragma once

#include <string>
#include <vector>

#include "formats/view/hex/phrases.hpp"
#include "formats/view/offer.hpp"
#include "rules/hex/dice.hpp"
#include "rules/hex/secrets.hpp"

/// The parts that the board, the offers and the log are made of, by the file that has each.
namespace vedette::hex {

// facts.cpp: the charts in sentences, made from the scenario's own numbers so that a variant describes itself.

std::vector<std::string> facts_of(const UnitType& type);
std::vector<std::string> facts_of(const Terrain& terrain, const HillChart& hills, const PerSide<Army>& armies);
std::vector<std::string> goals_of(const Phrases& say, Side side);

/// How much of it must be occupied: "any 2 of its 3 hexes".
std::string terms_of(HexSet hexes, std::optional<int> needs);
/// The rules of a type or an army that are neither goals nor figures of the charts.
std::vector<std::string> peculiarities_of(const UnitType& type);
std::vector<std::string> peculiarities_of(const Scenario& scenario, Side side);

// odds.cpp

JsonList rollers_json(const Phrases& say, const std::vector<Contribution>& rollers);

/// Adds `"odds"` to the offer of an attack, a supporting battery, a reaction or a battle back, and `"reply"` if the
/// defender rolls. An attacker's are for a defender that stands, and `"replies"` has the same two for each reaction
/// that it may have, as far as he knows.
void add_odds(const Phrases& say, const Knowledge& knowledge, Action action, Offer& offer);

// bridge_offers.cpp: what a player is told before he brings the bridge down.

void describe_demolition(const Phrases& say, Offer& offer);

/// Adds a note if a unit of that side would destroy the bridge by entering the hex.
void warn_of_seizure(const Phrases& say, Side side, Hex hex, Offer& offer);

}  // namespace vedette::hex
