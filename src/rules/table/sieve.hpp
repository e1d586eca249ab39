#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/table/geometry.hpp"

namespace vedette::table {

/// Some things, a bit for each, as they lie about one of a row of strips.
struct StripBits {
    std::uint64_t start_here_or_sooner = 0;
    std::uint64_t end_here_or_later = 0;
};

/// Notes a thing that covers those strips.
void mark_strips(std::span<StripBits> strips, std::size_t number, std::size_t first, std::size_t last);

/// Finds which of some boxes that never move are near another, without trying them all.
class Sieve {
public:
    Sieve() = default;
    explicit Sieve(std::vector<Box> boxes);

    /// Whether `test` holds for the place in the list of any that touches the box. They are tried in order.
    template <class Test>
    [[nodiscard]] bool any_near(const Box& box, const Test& test) const {
        const auto [left, top] = strips_at(box.least);
        const auto [right, bottom] = strips_at(box.most);
        std::uint64_t runs = columns_[left].end_here_or_later & columns_[right].start_here_or_sooner &
                             rows_[top].end_here_or_later & rows_[bottom].start_here_or_sooner;
        for (; runs != 0; runs &= runs - 1) {
            const std::size_t first = run_ * std::countr_zero(runs);
            for (std::size_t i = first; i < std::min(first + run_, boxes_.size()); ++i) {
                if (boxes_[i].near(box) && test(i)) return true;
            }
        }
        return false;
    }

private:
    static constexpr int count = 64;

    [[nodiscard]] std::array<int, 2> strips_at(Point point) const {
        const auto strip = [](double at) { return static_cast<int>(std::min(std::max(0.0, at), count - 1.0)); };
        return {strip((point.x - corner_.x) * scale_.x), strip((point.y - corner_.y) * scale_.y)};
    }

    std::vector<Box> boxes_;
    /// How many boxes share a bit.
    std::size_t run_ = 1;
    Point corner_{};
    Point scale_{};
    std::array<StripBits, count> columns_{};
    std::array<StripBits, count> rows_{};
};

}  // namespace vedette::table
