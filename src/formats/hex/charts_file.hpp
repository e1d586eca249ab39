#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/fields.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {

inline constexpr int max_blocks = 9;

/// The unit types and terrain, each in the order of their names.
Charts read_charts(const Field& root);
Cards read_deck(const Field& field);

template <class Named>
std::vector<std::string> names_in(const std::vector<Named>& chart) {
    std::vector<std::string> names;
    names.reserve(chart.size());
    for (const Named& entry : chart) names.push_back(entry.name);
    return names;
}

}  // namespace vedette::hex
