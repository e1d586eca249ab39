#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/rulebook.hpp"
#include "game/scenario.hpp"

/// What the routes and the commands list and look up alike.
namespace vedette {

/// `[{"id", "ruleset", "origin", "chapter", "title", "text"}]`.
Json rules_json(const std::vector<RuleLine>& lines);

/// The bot's own name, whatever the letter case. Throws BadName unless it plays the scenario.
std::string bot_named(const Scenario& scenario, const std::string& name);

/// From sides' and bots' names; empty for a side left out. Throws BadName.
PerSide<std::string> bots_by_side(const Scenario& scenario, const std::map<std::string, std::string>& names);

}  // namespace vedette
