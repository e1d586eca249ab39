#pragma once

#include "formats/read/fields.hpp"
#include "rules/hex/scenario.hpp"

namespace vedette::hex {

inline constexpr int max_blocks = 9;

/// The unit types and terrain, each in the order of their names.
Charts read_charts(const Field& root);
Cards read_deck(const Field& field);

}  // namespace vedette::hex
