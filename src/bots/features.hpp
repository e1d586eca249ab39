#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "bots/network.hpp"

namespace vedette {

/// A feature's place in `names`. It is written as the name, and a misspelt one does not compile.
template <const auto& names>
struct FeatureId {
    consteval FeatureId(const char* name)  // NOLINT(*-explicit-*)
        : index(std::ranges::find(names, name) - names.begin()) {
        if (index == names.size()) throw std::logic_error("there is no such feature");
    }
    explicit constexpr operator std::size_t() const { return index; }

    std::size_t index;
};

struct Weight {
    std::string feature;
    double value = 0;
};

/// All that a ruleset's searching bots have learnt.
struct Weights {
    std::vector<Weight> of_features;
    /// Empty, unless the features come from a network.
    Network network;
};

/// A weighted sum of features. A ruleset may count more than it uses: those with no weight are left out, and not
/// fitted.
class LinearModel {
public:
    /// `names` are of all the features that are counted, in order. Throws std::logic_error if a weight is for no
    /// feature.
    LinearModel(std::span<const Weight> weights, const std::vector<std::string>& names);

    [[nodiscard]] double sum(std::span<const double> features) const;
    /// In the order of the names.
    [[nodiscard]] std::span<const Weight> weights() const { return weights_; }
    /// One feature for each of those.
    [[nodiscard]] std::vector<double> in_use(std::span<const double> features) const;

private:
    std::vector<Weight> weights_;
    std::vector<std::size_t> places_;
};

/// One game of self-play, to fit weights to.
struct TrainingGame {
    /// The features in use at each quiet position, in order of play.
    std::vector<std::vector<double>> positions;
    /// The value of its result to the first side.
    double value = 0;
};

}  // namespace vedette
