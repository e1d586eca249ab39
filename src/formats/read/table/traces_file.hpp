#pragma once

#include <optional>

#include "formats/read/fields.hpp"
#include "rules/table/ground.hpp"

/// Points, lines and outlines, all of which must be on the table. After a fault each gives nothing.
namespace vedette::table::loading {

inline constexpr std::size_t most_trace_points = 100;

/// `[x, y]`.
std::optional<Point> read_point(const Field& field, const Ground& ground);
/// From the entry's `x = [from, to]` and `y = [from, to]`.
std::optional<Box> read_box(const Field& entry, const Ground& ground);
/// A list of points.
std::optional<Trace> read_line(const Field& field, const Ground& ground);
std::optional<Trace> read_edge_line(const Field& field, const Ground& ground);
/// From the entry's `points`, or else its `x` and `y`.
std::optional<Trace> read_outline(const Field& entry, const Ground& ground);

/// Outlines that only touch do not.
bool share_ground(const Trace& a, const Trace& b);

}  // namespace vedette::table::loading
