#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/tally.hpp"
#include "formats/json_writer.hpp"

namespace vedette {

/// A sum as it is shown, line by line.
struct Working {
    struct Line {
        double amount;
        RuleId rule;
        std::string what;
    };

    explicit Working(std::string its_title) : title(std::move(its_title)) {}
    Working(std::string its_title, const Tally& tally);
    Working(std::string its_title, const FractionTally& tally);

    /// Unless the amount is 0.
    void add(double amount, RuleId rule, std::string what);
    /// `{"title", "total", "terms": [{"amount", "what", "rule"}]}`.
    [[nodiscard]] JsonObject json() const;

    std::string title;
    double total = 0;
    std::vector<Line> terms;
};

}  // namespace vedette
