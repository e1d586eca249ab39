#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace vedette {

/// A kind of reaction that a player may leave to a standing order.
struct Routine {
    /// Besides being asked, and leaving it to his staff, which is the recruit.
    enum class Orders : std::uint8_t { no_other, never, never_or_always };

    std::string_view name;
    std::string_view title;
    Orders orders = Orders::no_other;
    /// The rules have an answer of their own, which is given unless there is an order, even if that is only `ask`.
    bool has_default = false;
};

/// By routine: `always`, `never`, `staff` or `ask`. One that is left out takes its default, or else is asked about.
using StandingOrders = std::map<std::string, std::string>;

}  // namespace vedette
