#include "formats/names.hpp"

#include <fmt/core.h>

#include "core/nearest.hpp"

namespace vedette {

std::string hint_for(std::string_view wrong, const std::vector<std::string>& names) {
    constexpr std::size_t longest_list = 40;
    if (names.empty()) return "there are none";
    const Nearest nearest = nearest_to(wrong, names);
    if (nearest.near || names.size() > longest_list) return fmt::format("did you mean \"{}\"?", nearest.name);
    return "use " + listed(names, "or");
}

}  // namespace vedette
