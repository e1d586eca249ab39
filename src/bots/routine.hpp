#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace vedette {

/// A kind of reaction that a player may leave to a standing order.
struct Routine {
    /// Besides being asked, and leaving it to his staff.
    enum class Orders : std::uint8_t { no_other, never, never_or_always };

    std::string_view name;
    std::string_view title;
    Orders orders = Orders::no_other;
};

/// By routine: `always`, `never` or `staff`. The player is asked about any that is left out.
using StandingOrders = std::map<std::string, std::string>;

}  // namespace vedette
