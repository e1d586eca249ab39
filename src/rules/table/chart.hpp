#pragma once

#include <algorithm>
#include <array>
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
};

/// The table in squares, each with the terrain that touches it, so that most moves need no exact test of the ground.
/// The outer squares reach on beyond the table's edges.
class Chart {
public:
    Chart() : Chart(0, 0) {}
    Chart(double width, double depth);

    void mark_area(const Box& box, unsigned number);
    /// All within `margin` of the line, and all inside it if it is closed.
    void mark(const Trace& trace, Nearby::Kind kind, double margin = 0);

    [[nodiscard]] Nearby near(const Box& box) const {
        const auto [left, top, right, bottom] = squares_of(box);
        Nearby found{columns_[left].end_here_or_later & columns_[right].start_here_or_sooner &
                     rows_[top].end_here_or_later & rows_[bottom].start_here_or_sooner};
        for (int column = left; column <= right; column += longest_run) {
            const int run = std::min(right - column, longest_run - 1);
            for (int row = top; row <= bottom; ++row) found.kinds |= runs_[(row * width_) + column][run];
        }
        return found;
    }

private:
    static constexpr double side = 4;

    static constexpr int longest_run = 8;

    /// The leftmost column, the top row, the rightmost column and the bottom row.
    [[nodiscard]] std::array<int, 4> squares_of(const Box& box) const {
        const auto place = [](double inches, int count) {
            return static_cast<int>(std::min(std::max(inches / side, 0.0), count - 1.0));
        };
        return {place(box.least.x, width_), place(box.least.y, depth_), place(box.most.x, width_),
                place(box.most.y, depth_)};
    }
    /// Those squares of the box whose centres pass the test.
    template <class Test>
    void mark(const Box& box, Nearby::Kind kind, const Test& test);

    /// In squares.
    int width_;
    int depth_;
    /// For each square, the kinds of terrain on it, on it and the next to the right, and so on.
    std::vector<std::array<std::uint8_t, longest_run>> runs_;
    /// The areas.
    std::vector<StripBits> columns_;
    std::vector<StripBits> rows_;
};

}  // namespace vedette::table
