#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/side.hpp"

namespace vedette {

enum class Outcome : std::uint8_t { win, draw, unfinished };

/// How a game ended. `reason` is a clause that can follow the verdict, such as "Napoleon is dead".
struct Result {
    Outcome outcome = Outcome::unfinished;
    std::optional<Side> winner;
    std::string reason;
    /// The first side's lead in the scenario's own points. A sudden win counts as the largest lead that it grades.
    double margin = 0;

    bool operator==(const Result&) const = default;
};

}  // namespace vedette
