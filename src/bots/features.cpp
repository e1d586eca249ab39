#include "bots/features.hpp"

namespace vedette {

LinearModel::LinearModel(std::span<const Weight> weights, const std::vector<std::string>& names) {
    for (const Weight& weight : weights) {
        if (std::ranges::count(names, weight.feature) == 0)
            throw std::logic_error("there is a weight for \"" + weight.feature + "\", but no such feature");
    }
    for (std::size_t place = 0; place < names.size(); ++place) {
        const auto weight = std::ranges::find(weights, names[place], &Weight::feature);
        if (weight == weights.end()) continue;
        weights_.push_back(*weight);
        places_.push_back(place);
    }
}

double LinearModel::sum(std::span<const double> features) const {
    double total = 0;
    for (std::size_t i = 0; i < places_.size(); ++i) total += features[places_[i]] * weights_[i].value;
    return total;
}

std::vector<double> LinearModel::in_use(std::span<const double> features) const {
    std::vector<double> used(places_.size());
    std::ranges::transform(places_, used.begin(), [&](std::size_t place) { return features[place]; });
    return used;
}

}  // namespace vedette
