#include <gtest/gtest.h>

#include "support/rulebook_gaps.hpp"

namespace vedette::hex::cases {
namespace {

TEST(Rulebook, HasALineForEveryRuleThatTheCodeCites) {
    EXPECT_EQ(test::faults_in_rulebook("hex"), std::vector<std::string>());
}

TEST(Rulebook, OnlyAnAssertionCountsAsATest) {
    const auto* source = R"(
        // EXPECT_TRUE(cited("comment"));
        const Row row{"row", '"'};
        EXPECT_FALSE(cited("absent"));
        ASSERT_EQ(refusal(')' /* "aside" */), "asserted") << "message";
    )";
    EXPECT_EQ(test::strings_asserted_in(source), std::set<std::string>{"asserted"});
}

TEST(Rulebook, HasNoLineThatNoTestAsserts) {
    EXPECT_EQ(test::rules_without_a_test("hex"), std::vector<std::string>());
}

}  // namespace
}  // namespace vedette::hex::cases
