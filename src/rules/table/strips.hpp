#pragma once

#include <algorithm>
#include <array>

#include "rules/table/scenario.hpp"

namespace vedette::table {

/// An index of where units stand: those in each strip across the table, and in each strip down it. On a big table the
/// strips' numbers come round again, which only lets a few more units through the sieve.
class Strips {
public:
    void add(UnitId id, const Box& box) {
        each(box.least.x, box.most.x, [&](unsigned strip) { columns_[strip].add(id); });
        each(box.least.y, box.most.y, [&](unsigned strip) { rows_[strip].add(id); });
    }
    void remove(UnitId id, const Box& box) {
        each(box.least.x, box.most.x, [&](unsigned strip) { columns_[strip].remove(id); });
        each(box.least.y, box.most.y, [&](unsigned strip) { rows_[strip].remove(id); });
    }

    /// All that are within so many inches of the box, and some others.
    [[nodiscard]] Units near(const Box& box, double inches) const {
        Units across;
        Units down;
        inches += slack;
        each(box.least.x - inches, box.most.x + inches, [&](unsigned strip) { across |= columns_[strip]; });
        each(box.least.y - inches, box.most.y + inches, [&](unsigned strip) { down |= rows_[strip]; });
        return across & down;
    }

private:
    static constexpr unsigned count = 32;
    static constexpr double width = 8;

    static unsigned strip_at(double inches) {
        return static_cast<unsigned>(std::clamp(inches, 0.0, max_table) / width);
    }

    template <class Visit>
    static void each(double from, double to, const Visit& visit) {
        const unsigned first = strip_at(from);
        const unsigned last = std::min(strip_at(to), first + count - 1);
        for (unsigned strip = first; strip <= last; ++strip) visit(strip % count);
    }

    std::array<Units, count> columns_;
    std::array<Units, count> rows_;
};

}  // namespace vedette::table
