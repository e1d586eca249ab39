#include "rules/table/chart.hpp"

#include <array>

namespace vedette::table {

Chart::Chart(double width, double depth)
    : width_(static_cast<int>(width / side) + 1),
      depth_(static_cast<int>(depth / side) + 1),
      runs_(static_cast<std::size_t>(width_) * depth_),
      columns_(width_),
      rows_(depth_) {}

void Chart::mark_area(const Box& box, unsigned number) {
    const auto [left, top, right, bottom] = squares_of(box);
    mark_strips(columns_, number, left, right);
    mark_strips(rows_, number, top, bottom);
}

template <class Test>
void Chart::mark(const Box& box, Nearby::Kind kind, const Test& test) {
    const auto [left, top, right, bottom] = squares_of(box);
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const int square = (row * width_) + column;
            if ((runs_[square][0] & kind) != 0 || !test(Point{column + 0.5, row + 0.5} * side)) continue;
            for (int back = 0; back <= std::min(column, longest_run - 1); ++back) {
                for (int run = back; run < longest_run; ++run) runs_[square - back][run] |= kind;
            }
        }
    }
}

void Chart::mark(const Trace& trace, Nearby::Kind kind, double margin) {
    // A little over half a square's diagonal.
    const double reach = (0.75 * side) + margin;
    const Box table{{0, 0}, Point{1.0 * width_, 1.0 * depth_} * side};
    for (std::size_t i = 0; i < trace.segments(); ++i) {
        const Point a = trace.start(i);
        const Point b = trace.end(i);
        const Box box = Box::around(std::array{a, b});
        if (!table.near({a, a}) || !table.near({b, b})) mark(trace.box(), kind, [](Point /*centre*/) { return true; });
        mark({box.least - Point{reach, reach}, box.most + Point{reach, reach}}, kind,
             [&](Point centre) { return distance(centre, nearest_on(a, b, centre)) <= reach; });
    }
    mark(trace.box(), kind, [&](Point centre) { return trace.holds(centre); });
}

}  // namespace vedette::table
