#pragma once

#include <string>
#include <vector>

#include "formats/view/hex/phrases.hpp"

/// The charts in sentences, made from the scenario's own numbers so that a variant describes itself.
namespace vedette::hex {

std::vector<std::string> facts_of(const UnitType& type);
std::vector<std::string> facts_of(const Terrain& terrain, const HillChart& hills);
std::vector<std::string> goals_of(const Phrases& say, Side side);

/// How much of it must be occupied: "any 2 of its 3 hexes".
std::string terms_of(const Objective& objective);

}  // namespace vedette::hex
