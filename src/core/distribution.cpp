#include "core/distribution.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace vedette {
namespace {

template <class Change>
Distribution recounted(const std::vector<double>& chances, Change change) {
    const int last = static_cast<int>(chances.size()) - 1;
    std::vector<double> changed(change(last) + 1);
    for (int count = 0; count <= last; ++count) changed[change(count)] += chances[count];
    return Distribution(std::move(changed));
}

}  // namespace

Distribution::Distribution(std::vector<double> chances) : chances_(std::move(chances)) {
    while (chances_.size() > 1 && chances_.back() == 0) chances_.pop_back();
}

Distribution Distribution::plus(const Distribution& other) const {
    std::vector<double> sum(chances_.size() + other.chances_.size() - 1);
    for (std::size_t i = 0; i < chances_.size(); ++i) {
        for (std::size_t j = 0; j < other.chances_.size(); ++j) sum[i + j] += chances_[i] * other.chances_[j];
    }
    return Distribution(std::move(sum));
}

Distribution Distribution::times(int count) const {
    Distribution sum;
    for (int i = 0; i < count; ++i) sum = sum.plus(*this);
    return sum;
}

Distribution Distribution::less(int amount) const {
    return recounted(chances_, [&](int count) { return std::max(0, count - amount); });
}

Distribution Distribution::at_most(int limit) const {
    return recounted(chances_, [&](int count) { return std::min(count, limit); });
}

double Distribution::chance_of_at_least(int count) const {
    double chance = 0;
    for (std::size_t i = std::max(0, count); i < chances_.size(); ++i) chance += chances_[i];
    return chance;
}

double Distribution::mean() const {
    double sum = 0;
    for (std::size_t i = 0; i < chances_.size(); ++i) sum += static_cast<double>(i) * chances_[i];
    return sum;
}

}  // namespace vedette
