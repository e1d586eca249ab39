#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/phrasing.hpp"

namespace vedette {

/// What to tell someone who wrote `wrong`: the nearest of `names` if one is near, or else all of them.
std::string hint_for(std::string_view wrong, const std::vector<std::string>& names);

}  // namespace vedette
