#pragma once

#include <string>

#include "formats/read/document.hpp"
#include "formats/scenario_info.hpp"

/// A setting changes one value of a scenario by its path, such as `army.french.banners`, and is given like an option.
namespace vedette {

/// Whether the name is a path rather than an option's.
bool is_setting(const Document& document, const ScenarioInfo& info, const std::string& name);

/// A value already there keeps its kind; a new one is a number, true or false. A list's items count from 1. Whether
/// the scenario may hold it is left to the reader. Throws BadName, with the names that could come at that point.
void apply_setting(Document& document, const std::string& path, const std::string& value);

/// `{PATH: NUMBER}`, for all that a setting could change, bar the drawing of the map.
Json numbers_in(const Json& tree);

/// `[{"path", "from", "to"}]`, with null for a value that one of the two lacks. Titles and the like are left out.
Json differences(const Json& parent, const Json& variant);

}  // namespace vedette
