#include <fmt/format.h>

#include <algorithm>

#include "core/nearest.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/entries.hpp"
#include "formats/table.hpp"
#include "rules/table/rule_ids.hpp"

namespace vedette::table {
namespace {

/// Only a short word of plain characters is quoted back, since the text need not even be UTF-8.
bool is_quotable(std::string_view word) {
    constexpr std::size_t longest = 64;
    return word.size() <= longest && std::ranges::all_of(word, [](char each) { return each > ' ' && each <= '~'; });
}

/// A word is to blame if the order reads once a name from the roster stands in its place.
template <class Roster>
void refuse_unknown_name(const Scenario& scenario, const std::vector<std::string>& words, const Roster& roster,
                         std::string_view kind) {
    const std::vector<std::string> names = names_in(roster);
    const auto unused = [&](const std::string& name) { return std::ranges::count(words, name) == 0; };
    const auto spare = std::ranges::find_if(names, unused);
    if (spare == names.end()) return;
    for (const std::string& suspect : words) {
        if (!is_quotable(suspect) || std::ranges::count(names, suspect) > 0) continue;
        std::string mended;
        for (const std::string& word : words) mended += (&word == &suspect ? *spare : word) + " ";
        if (!action_from(scenario, mended)) continue;
        throw Refused(fmt::format("There is no {} \"{}\"; {} (rule {})", kind, suspect, hint_for(suspect, names),
                                  rule::orders.id));
    }
}

}  // namespace

std::optional<Action> Format::parse(const Scenario& scenario, std::string_view text) {
    if (const auto action = action_from(scenario, text)) return action;
    constexpr std::size_t longest_order = 16;
    const auto words = words_of(text);
    if (words.size() > longest_order) return std::nullopt;
    refuse_unknown_name(scenario, words, scenario.divisions, "division");
    refuse_unknown_name(scenario, words, scenario.units, "unit");
    refuse_unknown_name(scenario, words, scenario.leaders, "leader");
    return std::nullopt;
}

}  // namespace vedette::table
