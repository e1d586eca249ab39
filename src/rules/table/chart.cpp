#include "rules/table/chart.hpp"

#include <array>

namespace vedette::table {

Chart::Chart(double width, double depth)
    : columns_(static_cast<int>(width / side) + 1),
      rows_(static_cast<int>(depth / side) + 1),
      squares_(static_cast<std::size_t>(columns_) * rows_) {}

void Chart::mark(const Box& box, const Nearby& what) {
    each_square(box, [&](std::size_t square, Point /*centre*/) { squares_[square].add(what); });
}

void Chart::mark(const Trace& trace, Nearby::Kind kind, double margin) {
    // A little over half a square's diagonal.
    const double reach = (0.75 * side) + margin;
    const Box table{{0, 0}, Point{1.0 * columns_, 1.0 * rows_} * side};
    for (std::size_t i = 0; i < trace.segments(); ++i) {
        const Point a = trace.start(i);
        const Point b = trace.end(i);
        const Box box = Box::around(std::array{a, b});
        if (!table.near({a, a}) || !table.near({b, b})) mark(trace.box(), {.kinds = kind});
        each_square({box.least - Point{reach, reach}, box.most + Point{reach, reach}},
                    [&](std::size_t square, Point centre) {
                        if (distance(centre, nearest_on(a, b, centre)) <= reach) squares_[square].kinds |= kind;
                    });
    }
    each_square(trace.box(), [&](std::size_t square, Point centre) {
        if (trace.holds(centre)) squares_[square].kinds |= kind;
    });
}

}  // namespace vedette::table
