#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/table/trace.hpp"

namespace vedette::table {

/// What may lie on some piece of the table. Whatever is not named here is certainly not there.
struct Nearby {
    enum Kind : std::uint8_t { stream = 1, brook = 2, pond = 4, steep = 8, road = 16, hill = 32 };

    /// A bit for each area, by its id.
    std::uint64_t areas = 0;
    std::uint8_t kinds = 0;

    [[nodiscard]] bool has(Kind kind) const { return (kinds & kind) != 0; }
    void add(const Nearby& more) {
        areas |= more.areas;
        kinds |= more.kinds;
    }
};

/// The table in squares, each with the terrain that touches it, so that most moves need no exact test of the ground.
/// The outer squares reach on beyond the table's edges.
class Chart {
public:
    Chart() = default;
    Chart(double width, double depth);

    void mark(const Box& box, const Nearby& what);
    /// All within `margin` of the line, and all inside it if it is closed.
    void mark(const Trace& trace, Nearby::Kind kind, double margin = 0);

    [[nodiscard]] Nearby near(const Box& box) const {
        Nearby found;
        each_square(box, [&](std::size_t square, Point /*centre*/) { found.add(squares_[square]); });
        return found;
    }

private:
    static constexpr double side = 4;

    static int place(double inches, int count) {
        return static_cast<int>(std::min(std::max(inches / side, 0.0), count - 1.0));
    }

    template <class Visit>
    void each_square(const Box& box, const Visit& visit) const {
        const int left = place(box.least.x, columns_);
        const int right = place(box.most.x, columns_);
        for (int row = place(box.least.y, rows_), last = place(box.most.y, rows_); row <= last; ++row) {
            for (int column = left; column <= right; ++column)
                visit((row * columns_) + column, Point{column + 0.5, row + 0.5} * side);
        }
    }

    int columns_ = 1;
    int rows_ = 1;
    std::vector<Nearby> squares_ = std::vector<Nearby>(1);
};

}  // namespace vedette::table
