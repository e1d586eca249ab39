#pragma once

#include <vector>

namespace vedette {

/// The exact chance of 0, 1, 2… of something, such as hits.
class Distribution {
public:
    /// Certainly none.
    Distribution() = default;
    explicit Distribution(std::vector<double> chances);

    /// The sum of this and an independent count.
    [[nodiscard]] Distribution plus(const Distribution& other) const;
    /// The sum of `count` independent counts like this one.
    [[nodiscard]] Distribution times(int count) const;
    /// The count less `amount`, but never below zero.
    [[nodiscard]] Distribution less(int amount) const;
    /// The count, with anything above `limit` counted as `limit`.
    [[nodiscard]] Distribution at_most(int limit) const;

    [[nodiscard]] double chance_of_at_least(int count) const;
    [[nodiscard]] double mean() const;
    [[nodiscard]] const std::vector<double>& chances() const { return chances_; }

private:
    std::vector<double> chances_{1.0};
};

}  // namespace vedette
