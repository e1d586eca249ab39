#pragma once

#include <array>
#include <span>

#include "formats/json_writer.hpp"
#include "rules/table/ground.hpp"

namespace vedette::table {

/// `[x, y]`, to the hundredth of an inch, and a list of those.
std::array<double, 2> coordinates(Point point);
JsonList points_json(std::span<const Point> points);
JsonList trace_json(const Trace& trace);

/// The part of the board that never changes: `Ground` in web/src/boards/table/types.ts.
JsonObject ground_json(const Ground& ground);

}  // namespace vedette::table
