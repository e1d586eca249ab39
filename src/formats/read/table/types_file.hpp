#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/read/fields.hpp"
#include "rules/table/scenario.hpp"

namespace vedette::table::loading {

/// What a troop type settles for its units, which the rules need not know.
struct Establishment {
    /// The only class that they may have.
    std::optional<Class> quality;
    /// Unless a unit gives its own.
    std::optional<int> figures;
};

/// Both are in the order of Scenario::types.
struct TypeChart {
    std::vector<std::string> names;
    std::vector<Establishment> establishments;
};

inline constexpr int fewest_figures = 4;

/// Gives up if there are none.
TypeChart read_types(const Field& table, Scenario& scenario);

}  // namespace vedette::table::loading
