#include <gtest/gtest.h>

#include "support/rulebook_gaps.hpp"

namespace vedette::table::cases {
namespace {

TEST(Rulebook, HasALineForEveryRuleThatTheCodeCites) {
    EXPECT_EQ(test::faults_in_rulebook("table"), std::vector<std::string>());
}

TEST(Rulebook, HasNoLineThatNoTestNames) {
    EXPECT_EQ(test::rules_without_a_test("table"), std::vector<std::string>());
}

}  // namespace
}  // namespace vedette::table::cases
