#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "rules/table/scenario.hpp"

namespace vedette::table {

/// An index of where units stand, by strips across the table and down it. A question takes the same few steps however
/// much ground it covers.
class Strips {
public:
    void put(const Ground& ground, UnitId id, const Box& box) {
        scale_ = {count / std::max(1.0, ground.width), count / std::max(1.0, ground.depth)};
        const std::array strips = strips_of(box, 0);
        margins_[0].set(id, strips[0]);
        margins_[1].set(id, strips[1]);
        margins_[2].set(id, count - 1 - strips[2]);
        margins_[3].set(id, count - 1 - strips[3]);
        members_.add(id);
    }
    void remove(UnitId id) { members_.remove(id); }

    /// All that are within so many inches of the box, and some others.
    [[nodiscard, gnu::always_inline]] Units near(const Box& box, double inches) const {
        const auto [left, top, right, bottom] = strips_of(box, inches + slack);
        return members_ - (margins_[0].wider_than[right] | margins_[1].wider_than[bottom] |
                           margins_[2].wider_than[count - 1 - left] | margins_[3].wider_than[count - 1 - top]);
    }

private:
    static constexpr int count = 48;

    /// The whole strips between one edge of the table and each unit.
    struct Margin {
        std::array<Units, count> wider_than;
        Table<UnitId, std::uint8_t, max_units> widths;

        void set(UnitId id, int width) {
            for (std::uint8_t& now = widths[id]; now != width;)
                now < width ? wider_than[now++].add(id) : wider_than[--now].remove(id);
        }
    };

    [[nodiscard]] std::array<int, 4> strips_of(const Box& box, double inches) const {
        const auto strip = [](double at) { return static_cast<int>(std::min(std::max(at, 0.0), count - 1.0)); };
        return {strip((box.least.x - inches) * scale_.x), strip((box.least.y - inches) * scale_.y),
                strip((box.most.x + inches) * scale_.x), strip((box.most.y + inches) * scale_.y)};
    }

    /// From the left, the top, the right and the bottom.
    std::array<Margin, 4> margins_;
    Units members_;
    /// Strips to the inch.
    Point scale_{};
};

}  // namespace vedette::table
