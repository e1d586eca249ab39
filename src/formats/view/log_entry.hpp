#pragma once

#include <string>

#include "core/rule.hpp"
#include "formats/json.hpp"

namespace vedette {

/// `details` with the fields that every entry has. The text is given its capital and its full stop.
Json log_entry(const char* kind, const std::string& side, RuleId rule, const std::string& text, Json details);

/// An entry's `"luck"`: so many dice, each with that chance of a hit, and the hits that they rolled.
Json luck_json(int dice, double chance, int hits);

}  // namespace vedette
