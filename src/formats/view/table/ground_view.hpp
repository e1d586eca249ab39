#pragma once

#include <array>
#include <span>

#include "formats/json_writer.hpp"
#include "rules/table/ground.hpp"

namespace vedette::table {

/// `[x, y]`, to the hundredth of an inch, and a list of those.
std::array<double, 2> coordinates(Point point);
void write_points(JsonWriter& out, std::string_view name, std::span<const Point> points);
Json point_json(Point point);
Json points_json(std::span<const Point> points);

/// The part of the board that never changes: `Ground` in web/src/boards/table/types.ts.
Json ground_json(const Ground& ground);

}  // namespace vedette::table
