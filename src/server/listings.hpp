#pragma once

#include <vector>

#include "formats/json.hpp"
#include "formats/read/rulebook.hpp"

/// What the routes and the commands list alike.
namespace vedette {

/// `[{"id", "ruleset", "origin", "chapter", "title", "text"}]`.
Json rules_json(const std::vector<RuleLine>& lines);

}  // namespace vedette
