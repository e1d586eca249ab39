#include "bots/features.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

TEST(LinearModel, MatchesWeightsToFeaturesByNameAndLeavesOutTheRest) {
    const std::vector<Weight> weights{{"guns", 10}, {"foot", 1}};
    const LinearModel model(weights, {"foot", "horse", "guns"});
    const std::vector<double> features{2, 500, 3};
    EXPECT_EQ(model.sum(features), 32);
    EXPECT_EQ(model.in_use(features), (std::vector<double>{2, 3}));
    EXPECT_EQ(model.weights()[0].feature, "foot");
    EXPECT_THROW(LinearModel(weights, {"foot", "horse"}), std::logic_error);
}

}  // namespace
}  // namespace vedette
