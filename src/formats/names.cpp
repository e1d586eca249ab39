#include "formats/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/nearest.hpp"

namespace vedette {

std::string hint_for(std::string_view wrong, const std::vector<std::string>& names) {
    constexpr std::size_t longest_list = 40;
    if (names.empty()) return "there are none";
    // No table that a ruleset accepts is longer.
    constexpr std::ptrdiff_t most_compared = 512;
    const Nearest nearest =
        nearest_to(wrong, {names.begin(), names.begin() + std::min(most_compared, std::ssize(names))});
    if (nearest.near || names.size() > longest_list) return fmt::format("did you mean \"{}\"?", nearest.name);
    return "use " + listed(names, "or");
}

}  // namespace vedette
