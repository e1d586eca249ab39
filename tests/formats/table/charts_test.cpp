// Reading the combat charts: what is left out, what is faulty, and the furthest that they may be taken.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <regex>

#include "formats/manual.hpp"
#include "formats/table/loading.hpp"
#include "game/catalogue.hpp"
#include "rules/table/combat_charts.hpp"

namespace vedette::table::file_test {
namespace {

std::string amended_sokolnitz(const std::string& lines) {
    return "extends = 'sokolnitz'\n" + lines + "\n";
}

TEST(TableCharts, AFileWithoutThemOrWithSomeTakesTheRestFromTheStandard) {
    const std::string without = amended_sokolnitz("remove = ['charts']");
    const auto standard = load_text(without).charts;
    EXPECT_EQ(standard->morale.steady_on, 9);
    EXPECT_EQ(standard->melee.results.size(), 3);

    const auto some = load_text(without + "charts.morale.results.steady = 11\n").charts;
    EXPECT_EQ(some->morale.steady_on, 11);
    EXPECT_EQ(some->morale.halt_on, 7);
    EXPECT_EQ(some->fire.figures_per_die[Formation::line], 4);
    EXPECT_NEAR(standard->odds.test(0).steady, 160 / 216.0, 1e-12);
    EXPECT_NEAR(some->odds.test(0).steady, 0.5, 1e-12);
}

TEST(TableCharts, TheBotsOddsReachTheWidestResults) {
    const auto charts = load_text(amended_sokolnitz(R"(
charts.morale.results = { steady = 30, halt = 0, retreat = -30 }
charts.melee.results = [{ margin = 1, loser-loses = 1, winner-loses = 0, loser = "retreats" },
                        { margin = 30, loser-loses = 9, winner-loses = 0, loser = "routs" }])"))
                            .charts;
    EXPECT_NEAR(charts->odds.test(1000).steady, 1, 1e-12);
    EXPECT_NEAR(charts->odds.test(-1000).routs, 1, 1e-12);
    EXPECT_EQ(charts->odds.melee(Arm::infantry, Arm::infantry, -14).routs, 0);
    EXPECT_NEAR(charts->odds.melee(Arm::infantry, Arm::infantry, -1000).figures, 9, 1e-12);
}

TEST(TableCharts, ABadValueIsBlamedOnItsLine) {
    const std::string row = "loser-loses = 1, winner-loses = 1, loser = 'routs'";
    for (const auto& [change, message] : std::vector<std::pair<std::string, std::string>>{
             {"fire.muskets.figures-per-die.line = 0", "a whole number from 1 to 99"},
             {"fire.muskets.figures-per-die.route = 4", "unknown key"},
             {"fire.guns.canister = 3", "this must be a table"},
             {"fire.dice.cut-off-loses-one-in = 1", "from 2 to 99"},
             {"morale.factors.unformd = -1", "unformed"},
             {"morale.factors.cover = '+1'", "without quotes"},
             {"morale.results.halt = 9", "steady is 9, halt 9 and retreat 4"},
             {"morale.panic-within = 37", "from 1 to 36"},
             {"melee.results = []", "at least one row"},
             {"melee.results = [{ margin = 2, " + row + " }]", "a margin of 1"},
             {fmt::format("melee.results = [{{ margin = 1, {0} }}, {{ margin = 1, {0} }}]", row),
              "more than that of the row"},
             {"melee.results = [{ margin = 1, loser-loses = 1, loser = 'routs' }]", "winner-loses: this is missing"},
             {"melee.factors.numbers.odds = [3, 4]", "the larger number comes first"},
             {"melee.factors.numbers.odds = 2", "give two numbers"}}) {
        EXPECT_THAT(faults_in(amended_sokolnitz("charts." + change)),
                    testing::AllOf(testing::HasSubstr("variant.toml:2: charts."), testing::HasSubstr(message),
                                   testing::Not(testing::HasSubstr("\n"))));
    }
}

TEST(TableCharts, TheManualsExamplesAreSound) {
    const auto examples = test::toml_examples("table-charts.md");
    ASSERT_FALSE(examples.empty());
    for (const std::string& example : examples) EXPECT_EQ(faults_in(example), "");
}

/// By path, the least and most of each figure that is free of the others, as the reader's own faults give them.
std::map<std::string, std::array<std::string, 2>> limits_of_the_figures() {
    const Json standard = open_scenario("sokolnitz")->tree().at("charts").flatten();
    std::map<std::string, std::array<std::string, 2>> limits;
    for (const auto& [pointer, value] : standard.items()) {
        if (!value.is_number() || std::regex_search(pointer, std::regex("results|odds"))) continue;
        const std::string path = "charts" + std::regex_replace(pointer, std::regex("/"), ".");
        const std::string fault = faults_in(amended_sokolnitz(path + " = 1000"));
        std::smatch range;
        EXPECT_TRUE(std::regex_search(fault, range, std::regex(R"(from (-?\d+) to (\d+))"))) << path << fault;
        limits[path] = {range[1], range[2]};
    }
    return limits;
}

TEST(TableCharts, GamesAreSoundWithEveryFigureAtALimit) {
    const auto limits = limits_of_the_figures();
    ASSERT_GT(limits.size(), 90);
    std::mt19937 coin(1);  // NOLINT(cert-msc*): the same charts each time
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        std::string lines;
        for (const auto& [path, ends] : limits)
            lines += fmt::format("{} = {}\n", path, ends.at(seed < 2 ? seed : coin() % 2));
        const auto scenario = test::open_text(amended_sokolnitz(lines));
        EXPECT_NE(scenario->play_out(seed, {{"recruit", "recruit"}}, Checks::on).result.outcome, Outcome::unfinished)
            << lines;
    }
}

}  // namespace
}  // namespace vedette::table::file_test
