#pragma once

#include <cstdint>

namespace vedette::lab {

/// A figure, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// Wilson's score interval. A tie may count as half a success; the interval is then a little wider than it need be.
Estimate share(double successes, std::uint64_t trials);

/// The change in a rate between two sets of trials that were paired, from the pairs in which only the second succeeded
/// and those in which only the first did. Bonett and Price's interval, which holds up with few such pairs.
Estimate paired_change(std::uint64_t gained, std::uint64_t forfeited, std::uint64_t pairs);

struct Moments {
    std::uint64_t count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value);
    /// With Student's interval, whose ends are NaN for fewer than two values.
    [[nodiscard]] Estimate mean() const;
};

}  // namespace vedette::lab
