#include "cli/helpers.hpp"
#include "support/temp_folder.hpp"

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

TEST(Searching, CalibrateSetsEachBandBesideItsWins) {
    const Json bands = json_from({"calibrate", "hex-skirmish", "--games", "300", "--bot", "recruit"}).at("bands");
    ASSERT_EQ(bands.size(), 5);
    for (const Json& band : bands) EXPECT_NEAR(band.at("won"), band.at("called"), 0.1) << band;
    EXPECT_EQ(run_vedette({"calibrate", "hex-skirmish", "--games", "1", "--bot", "general"}).status, 2);
}

TEST(Searching, ReviewReadsAFinishedSaveAndRefusesAnother) {
    const TempFolder folder;
    const std::string save = folder / "game.json";
    const Json played = json_from(
        {"play", "hex-skirmish", "--bot", "french=random", "--bot", "russian=recruit", "--seed", "1", "--save", save});
    const Json review = json_from({"review", save, "--effort", "0.05"});
    EXPECT_EQ(review.at("chances").size(), played.at("turns"));
    ASSERT_EQ(review.at("mistakes").size(), 3);
    EXPECT_EQ(review.at("mistakes").at(0).at("side"), "french");
    EXPECT_EQ(review.at("luck").at("french"), -review.at("luck").at("russian").get<double>());
    EXPECT_THAT(run_vedette({"review", save, "--effort", "0.05"}).out,
                HasSubstr(review.at("mistakes").at(0).at("better").get<std::string>()));

    run_vedette({"play", "hex-skirmish", "--save", save}, "quit\n");
    const Finished unfinished = run_vedette({"review", save});
    EXPECT_EQ(unfinished.status, 1);
    EXPECT_THAT(unfinished.errors, HasSubstr("once it is over"));
    EXPECT_EQ(run_vedette({"review", folder / "none.json"}).status, 1);
}

TEST(Searching, FitGivesWeightsThatForetellResults) {
    const Json fit = json_from({"fit", "hex-skirmish", "--games", "200"});
    EXPECT_GT(fit.at("weights").at("the network's sureness"), 3);
    EXPECT_GT(fit.at("explained"), 0.1);
    EXPECT_GT(fit.at("explained_at_present"), 0.1);
    EXPECT_GT(fit.at("positions"), 2000);

    const Finished mixed = run_vedette({"fit", "hex-skirmish", "sokolnitz", "--games", "1"});
    EXPECT_EQ(mixed.status, 2);
    EXPECT_THAT(mixed.errors, HasSubstr("different rulesets"));
}

}  // namespace
}  // namespace vedette::test
