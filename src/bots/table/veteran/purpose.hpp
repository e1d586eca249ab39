#pragma once

#include <cstdint>

namespace vedette::table::veteran {

/// What the script is being run for.
enum class Purpose : std::uint8_t {
    /// A real move. It takes divisions and units in turn, going on from the last that has an order.
    move,
    /// The same but quicker: plotted moves are assumed to succeed.
    rollout,
    /// A person gives orders in any sequence, so it looks at every division and unit.
    hint,
};

}  // namespace vedette::table::veteran
