#pragma once

#include <gtest/gtest.h>

#include <cmath>

namespace vedette::test {

/// The chances that were shown for one kind of outcome, beside how often it came about.
class Forecasts {
public:
    void add(double chance, bool happened) {
        expected_ += chance;
        variance_ += chance * (1 - chance);
        happened_ += happened ? 1 : 0;
        if (happened ? chance < tiny : chance > 1 - tiny) ++impossible_;
    }

    /// It takes `least` expected outcomes to say anything, so fewer fail too.
    [[nodiscard]] testing::AssertionResult hold(double least) const {
        const bool near = std::abs(happened_ - expected_) <= (3.5 * std::sqrt(variance_)) + 0.5;
        if (near && impossible_ == 0 && expected_ >= least) return testing::AssertionSuccess();
        return testing::AssertionFailure()
               << "the chances shown add up to " << expected_ << " (at least " << least << " wanted), and it happened "
               << happened_ << " times; " << impossible_ << " outcomes had been shown as impossible";
    }

private:
    static constexpr double tiny = 1e-12;

    double expected_ = 0;
    double variance_ = 0;
    int happened_ = 0;
    int impossible_ = 0;
};

}  // namespace vedette::test
