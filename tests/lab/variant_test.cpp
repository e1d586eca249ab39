// A variant against its parent.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "lab/findings.hpp"
#include "support/reading.hpp"

namespace vedette::lab {
namespace {

using testing::HasSubstr;

/// Of 200 seeds, the first side wins so many of the first in each run.
Json findings_for_wins(const std::vector<std::string>& scenarios, int in_first, int in_second) {
    constexpr int games = 200;
    const auto game = [](bool first_wins) {
        Chronicled played;
        played.result = first_wins ? Result{Outcome::win, Side::first, "7 banners to 6", 1}
                                   : Result{Outcome::win, Side::second, "Jomini is dead", -7};
        return played;
    };
    Totals totals;
    for (int seed = 0; seed < games; ++seed)
        totals.add(seed, std::vector{game(seed < in_first), game(seed < in_second)});
    return parsed(findings_json(plan_study({.scenarios = scenarios, .games = games}), totals));
}

Json comparison_for_wins(int in_parent, int in_variant) {
    return findings_for_wins({"berezina", "berezina-even"}, in_parent, in_variant).at("comparisons").at(0);
}

TEST(Variant, IsCalledFairerOnlyIfTheGamesShowIt) {
    EXPECT_EQ(comparison_for_wins(40, 98).at("fairer"), 1);
    EXPECT_EQ(comparison_for_wins(40, 110).at("fairer"), 1);
    EXPECT_EQ(comparison_for_wins(98, 160).at("fairer"), 0);
    EXPECT_EQ(comparison_for_wins(40, 10).at("fairer"), 0);
    EXPECT_EQ(comparison_for_wins(40, 41).at("fairer"), nullptr);
    EXPECT_EQ(comparison_for_wins(40, 158).at("fairer"), nullptr) << "it is about as lopsided the other way";
    EXPECT_EQ(comparison_for_wins(92, 104).at("fairer"), nullptr) << "neither favours a side";
}

TEST(Variant, IsDescribedAgainstItsParentInEitherOrder) {
    const Json usual = comparison_for_wins(40, 98);
    EXPECT_THAT(usual.at("sentence").get<std::string>(), HasSubstr("French side wins 29.0 more"));
    EXPECT_EQ(usual.at("variant_sentence"), nullptr);
    const Json turned = findings_for_wins({"berezina-even", "berezina"}, 98, 40).at("comparisons").at(0);
    EXPECT_EQ(turned.at("variant_sentence"), usual.at("sentence"));
    EXPECT_LT(turned.at("win_rate").at("french").at("value"), 0) << "the figures are still that run less the first";
    EXPECT_EQ(turned.at("fairer"), 0);
}

TEST(Variant, ANotableGameSaysHowItEnded) {
    const Json best = findings_for_wins({"berezina", "berezina-even"}, 40, 98).at("runs").at(0).at("notable").at(2);
    EXPECT_EQ(best.at("what"), "best for russian");
    EXPECT_EQ(best.value("winner", ""), "russian");
    EXPECT_EQ(best.value("reason", ""), "Jomini is dead");
}

}  // namespace
}  // namespace vedette::lab
