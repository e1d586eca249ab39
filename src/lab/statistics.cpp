#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::lab {

Estimate share(double successes, std::uint64_t trials) {
    if (trials == 0) return {};
    constexpr double z = 1.959963984540054;  // The normal distribution's 97.5th percentile.
    const auto n = static_cast<double>(trials);
    const double value = successes / n;
    const double centre = (successes + (z * z / 2)) / (n + (z * z));
    const double reach = z * std::sqrt((successes * (1 - value)) + (z * z / 4)) / (n + (z * z));
    // Rounding must not put the value outside its own interval at 0 or 1.
    return {
        .value = value, .low = std::clamp(centre - reach, 0.0, value), .high = std::clamp(centre + reach, value, 1.0)};
}

}  // namespace vedette::lab
