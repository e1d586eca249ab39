#pragma once

#include <gtest/gtest.h>

#include <string_view>

namespace vedette::test {

/// For a rule that no event, term or refusal cites, such as a set-up: one observation made with the rule, and again
/// with its data taken away or in the nearest case that it does not cover. The two must differ.
template <class T>
testing::AssertionResult owed_to(std::string_view rule, const T& with_it, const T& without_it) {
    if (with_it != without_it) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is " << testing::PrintToString(with_it) << " even without " << rule;
}

}  // namespace vedette::test
