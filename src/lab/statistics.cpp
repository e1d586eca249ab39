#include "lab/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <limits>

namespace vedette::lab {
namespace {

/// The normal distribution's 97.5th percentile.
constexpr double z = 1.959963984540054;

}  // namespace

Estimate share(double successes, std::uint64_t trials) {
    if (trials == 0) return {};
    const auto n = static_cast<double>(trials);
    const double value = successes / n;
    const double centre = (successes + (z * z / 2)) / (n + (z * z));
    const double reach = z * std::sqrt((successes * (1 - value)) + (z * z / 4)) / (n + (z * z));
    // Rounding must not put the value outside its own interval at 0 or 1.
    return {
        .value = value, .low = std::clamp(centre - reach, 0.0, value), .high = std::clamp(centre + reach, value, 1.0)};
}

Estimate paired_change(std::uint64_t gained, std::uint64_t forfeited, std::uint64_t pairs) {
    if (pairs == 0) return {.low = -1};
    const auto n = static_cast<double>(pairs);
    const double up = (static_cast<double>(gained) + 1) / (n + 2);
    const double down = (static_cast<double>(forfeited) + 1) / (n + 2);
    const double reach = z * std::sqrt((up + down - ((up - down) * (up - down))) / (n + 2));
    const double value = (static_cast<double>(gained) - static_cast<double>(forfeited)) / n;
    return {.value = value,
            .low = std::clamp(up - down - reach, -1.0, value),
            .high = std::clamp(up - down + reach, value, 1.0)};
}

void Moments::add(double value) {
    ++count;
    sum += value;
    squares += value * value;
}

Estimate Moments::mean() const {
    constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
    if (count < 2) return {.value = sum, .low = unknown, .high = unknown};
    const auto n = static_cast<double>(count);
    const double value = sum / n;
    const double variance = std::max(0.0, (squares - (sum * value)) / (n - 1));
    const double reach = quantile(boost::math::students_t(n - 1), 0.975) * std::sqrt(variance / n);
    return {.value = value, .low = value - reach, .high = value + reach};
}

}  // namespace vedette::lab
