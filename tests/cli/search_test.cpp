#include "cli/helpers.hpp"

namespace vedette::test {
namespace {

TEST(Searching, EffortChangesTheVeteransGameAndNotTheRecruits) {
    const auto game = [](const std::string& bot, const std::string& effort) {
        return json_from({"play", "berezina-standard", "--bot", "french=" + bot, "--bot", "russian=" + bot, "--seed",
                          "3", "--effort", effort});
    };
    EXPECT_EQ(game("veteran", "0.02"), game("veteran", "0.02"));
    EXPECT_NE(game("veteran", "0.02"), game("veteran", "0.05"));
    EXPECT_EQ(game("recruit", "0.02"), game("recruit", "0.05"));
}

TEST(Searching, ABadEffortIsRefused) {
    for (const char* effort : {"0", "-1", "nan", "1e9", "much"}) {
        const Finished finished = run_vedette({"bench", "hex-skirmish", "--effort", effort});
        EXPECT_EQ(finished.status, 2) << effort;
        EXPECT_THAT(finished.errors, HasSubstr("--effort"));
    }
}

TEST(Searching, TheMarshalPlaysTheSameOnAnyNumberOfThreads) {
    for (const std::string scenario : {"berezina", "friedland-3", "sokolnitz"}) {
        const auto actions = [&](const std::string& effort, const std::string& threads) {
            return json_from({"soak", scenario, "--bot", "french=marshal", "--games", "2", "--effort", effort,
                              "--threads", threads})
                .at("actions");
        };
        const Json alone = actions("0.01", "1");
        EXPECT_EQ(actions("0.01", "3"), alone) << scenario;
        EXPECT_NE(actions("0.001", "3"), alone) << "there was no search in " << scenario;
    }
}

TEST(Searching, FitGivesWeightsThatForetellResults) {
    const Json fit = json_from({"fit", "hex-skirmish", "--games", "200"});
    EXPECT_GT(fit.at("weights").at("banners to win"), 0.3);
    EXPECT_GT(fit.at("explained"), 0.1);
    EXPECT_GT(fit.at("explained_at_present"), 0.1);
    EXPECT_GT(fit.at("positions"), 2000);

    const Finished mixed = run_vedette({"fit", "hex-skirmish", "sokolnitz", "--games", "1"});
    EXPECT_EQ(mixed.status, 2);
    EXPECT_THAT(mixed.errors, HasSubstr("different rulesets"));
}

}  // namespace
}  // namespace vedette::test
