#pragma once

#include <cstdint>

namespace vedette::table::veteran {

/// The script takes divisions and units in turn, and goes on from the last that has an order. A person keeps no such
/// sequence, so his hints must look at them all.
enum class Sweep : std::uint8_t { rollout, onward, all };

}  // namespace vedette::table::veteran
