#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/roster.hpp"
#include "formats/read/fields.hpp"

/// The named entries of a scenario, whatever its ruleset: terrain, types, units and the like.
namespace vedette {

/// A table's entries, cut short with a fault if they are more than `most`.
std::vector<Field> entries_up_to(const Field& table, std::size_t most, std::string_view what);

/// Its `label`, or else its key.
std::string label_of(const Field& entry);

/// What the army of an `[army.SIDE]` table is called, fit to stand between "the" and a plural verb. Without a `title`,
/// "russian" gives "Russians", "french" gives "French" and "north" gives "North forces".
std::string army_title(const Field& army);

/// The length of the game. If it is missing or in quotes, the longest, so that no arrival is reported as too late.
int read_turns(const Field& field, int most);

/// What `change` makes of each item, in order.
template <class Items, class Change>
auto transformed(const Items& items, Change change) {
    std::vector<std::decay_t<std::invoke_result_t<Change, const typename Items::value_type&>>> results;
    results.reserve(items.size());
    for (const auto& item : items) results.push_back(std::invoke(change, item));
    return results;
}

template <class Entry>
std::vector<std::string> names_in(const std::vector<Entry>& chart) {
    return transformed(chart, &Entry::name);
}

/// Without the blank entry, so the first name is that of id 1.
template <class Id, class Entry, std::size_t Capacity>
std::vector<std::string> names_in(const Roster<Id, Entry, Capacity>& roster) {
    std::vector<std::string> names;
    for (const Id id : roster.ids()) names.push_back(roster[id].name);
    return names;
}

}  // namespace vedette
