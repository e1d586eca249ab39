#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/roster.hpp"
#include "formats/read/fields.hpp"

/// The named entries of a scenario, whatever its ruleset: terrain, types, units and the like.
namespace vedette {

/// A table's entries, cut short with a fault if they are more than `most`.
inline std::vector<Field> entries_up_to(const Field& table, std::size_t most, std::string_view what) {
    std::vector<Field> entries = table.entries();
    if (entries.size() > most) {
        table.fault("the limit is " + std::to_string(most) + " " + std::string(what));
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(most), entries.end());
    }
    return entries;
}

template <class Entry>
std::vector<std::string> names_in(const std::vector<Entry>& chart) {
    std::vector<std::string> names;
    names.reserve(chart.size());
    for (const Entry& entry : chart) names.push_back(entry.name);
    return names;
}

/// Without the blank entry, so the first name is that of id 1.
template <class Id, class Entry, std::size_t Capacity>
std::vector<std::string> names_in(const Roster<Id, Entry, Capacity>& roster) {
    std::vector<std::string> names;
    for (const Id id : roster.ids()) names.push_back(roster[id].name);
    return names;
}

}  // namespace vedette
