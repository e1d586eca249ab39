#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::test {

/// What is amiss between a ruleset's rulebook and the ids in its `rule_ids.hpp`: a line that is missing, is there
/// twice, or has no proper origin.
std::vector<std::string> faults_in_rulebook(const std::string& ruleset);

/// The lines of its rulebook whose ids no file in `tests/rules/RULESET` asserts.
std::vector<std::string> rules_without_a_test(const std::string& ruleset);

/// The strings between the brackets of each EXPECT_EQ, EXPECT_TRUE or EXPECT_THAT, or their ASSERT forms. Comments,
/// failure messages and assertions that something is absent are left out, since they pass without the rule.
std::set<std::string> strings_asserted_in(std::string_view source);

/// For a rule that no event, term or refusal cites, such as a set-up: one observation made with the rule, and again
/// with its data taken away or in the nearest case that it does not cover. The two must differ.
template <class T>
testing::AssertionResult owed_to(std::string_view rule, const T& with_it, const T& without_it) {
    if (with_it != without_it) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is " << testing::PrintToString(with_it) << " even without " << rule;
}

}  // namespace vedette::test
