#include "core/nearest.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/phrasing.hpp"

namespace vedette {
namespace {

std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], best);
        }
    }
    return row.back();
}

}  // namespace

Nearest nearest_to(std::string_view wrong, const std::vector<std::string>& names) {
    constexpr std::size_t longest_name = 64;
    wrong = wrong.substr(0, longest_name);
    const auto edits = [&](std::string_view name) { return edits_between(wrong, name.substr(0, longest_name)); };
    const std::string& nearest = *std::ranges::min_element(names, {}, edits);
    return {nearest, edits(nearest) <= 1 + (wrong.size() / 4)};
}

std::string hint_for(std::string_view wrong, const std::vector<std::string>& names) {
    constexpr std::size_t longest_list = 40;
    if (names.empty()) return "there are none";
    // No table that a ruleset accepts is longer.
    constexpr std::ptrdiff_t most_compared = 512;
    const Nearest nearest =
        nearest_to(wrong, {names.begin(), names.begin() + std::min(most_compared, std::ssize(names))});
    if (nearest.near || names.size() > longest_list) return "did you mean \"" + std::string(nearest.name) + "\"?";
    return "use " + listed(names, "or");
}

}  // namespace vedette
