#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette {

struct Nearest {
    std::string name;
    /// Whether it is so like the wrong name that it was probably meant.
    bool near = false;
};

/// The one of `names`, which must not be empty, that the fewest edits make of `wrong`.
Nearest nearest_to(std::string_view wrong, const std::vector<std::string>& names);

/// What to tell someone who wrote `wrong`: the nearest of `names` if one is near, or else all of them.
std::string hint_for(std::string_view wrong, const std::vector<std::string>& names);

}  // namespace vedette
