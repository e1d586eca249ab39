#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read/entries.hpp"
#include "formats/read/fields.hpp"

/// Ids, labels and inches, as table files have them.
namespace vedette::table::loading {

inline constexpr int most_points = 999;

/// As entries_up_to(), and each key must be fit to be an id.
std::vector<Field> named_entries(const Field& table, std::size_t most, std::string_view what);

/// As label_of(), and it must not be blank or long.
std::string checked_label(const Field& entry);

/// To the hundredth. Nothing, after a fault, if it is absent or out of range.
std::optional<double> read_inches(const Field& field, double least, double most);

/// The id of the roster's entry that the field names; `none` after a fault.
template <class Roster>
auto pick_from(const Roster& roster, const Field& field, std::string_view kind) {
    using Id = decltype(roster.ids().first());
    const auto found = field.pick(names_in(roster), kind);
    return found ? static_cast<Id>(*found + 1) : Id::none;
}

}  // namespace vedette::table::loading
