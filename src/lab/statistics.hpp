#pragma once

#include <cstdint>

namespace vedette::lab {

/// A share, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 1;
};

/// Wilson's score interval. A tie may count as half a success; the interval is then a little wider than it need be.
Estimate share(double successes, std::uint64_t trials);

}  // namespace vedette::lab
