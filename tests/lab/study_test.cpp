#include "lab/study.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "lab/findings.hpp"
#include "lab/rows.hpp"
#include "lab/simulate.hpp"
#include "support/reading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::lab {
namespace {

using testing::HasSubstr;

Totals totals_of(const Study& study, int threads = 0) {
    Totals totals;
    simulate(study, {.threads = threads, .take = [&](auto seed, auto games) { totals.add(seed, games); }});
    return totals;
}

Json findings_of(const Inquiry& inquiry, int threads = 0) {
    const Study study = plan_study(inquiry);
    return parsed(findings_json(study, totals_of(study, threads)));
}

double sum_of(const Json& list, const char* field) {
    double sum = 0;
    for (const Json& item : list) sum += item.at(field).get<double>();
    return sum;
}

std::string refusal_of(const Inquiry& inquiry) {
    try {
        plan_study(inquiry);
    } catch (const BadName& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Study, HasARunForEachCombinationInTheOrderGiven) {
    const Study study = plan_study({.scenarios = {"berezina"},
                                    .vary = {{"Flank-Cards", {"ANY", "only"}}, {"army.french.banners", {"6", "5"}}},
                                    .bots = {{"Russian", "Random"}},
                                    .games = 1});
    ASSERT_EQ(study.runs.size(), 4U);
    EXPECT_EQ(study.runs[1].label, "flank-cards=any, army.french.banners=5");
    EXPECT_EQ(study.runs[2].label, "flank-cards=only, army.french.banners=6");
    EXPECT_THAT(study.runs[3].bots.values, testing::ElementsAre("recruit", "random"));
}

TEST(Study, BadInputIsRefusedWithWhatWouldDo) {
    const std::vector<std::pair<Variation, std::string>> cases{
        {{"weather", {"fine"}}, "flank-cards"},
        {{"flank-cards", {"some"}}, "only or any"},
        {{"flank-cards", {"any", "ANY"}}, "twice"},
        {{"flank-cards", {}}, "nothing to play"},
        {{"army.frnch.banners", {"6"}}, "\"french\""},
        {{"army.french.baners", {"6"}}, "\"banners\""},
        {{"army.french", {"6"}}, "banners, "},
        {{"army.french.banners", {"six"}}, "give a number"},
        {{"army.french.banners", {"6", "100"}}, "from 1 to 99"},
        {{"army.french.banners.more", {"6"}}, "ends before"},
        {{"army.french.banners-for-units", {"1"}}, "true or false"},
        {{"army.french.exits.10", {"m1"}}, "from 1 to 9"},
        {{"options.flank-cards.default", {"any"}}, "name the option alone"},
        {{"army.french.banners", std::vector<std::string>(257, "1")}, "limit of 256"},
    };
    for (const auto& [variation, help] : cases)
        EXPECT_THAT(refusal_of({.scenarios = {"berezina"}, .vary = {variation}, .games = 1}), HasSubstr(help));
    EXPECT_THAT(refusal_of({.scenarios = {"berezina", "hex-skirmish"}, .games = 60'000'000}), HasSubstr("50000000"));
    EXPECT_THAT(refusal_of({.scenarios = {"berezina", "sokolnitz"}, .games = 1}), HasSubstr("allied"));
    EXPECT_THAT(refusal_of({.scenarios = {"berezina", "Berezina"}, .games = 1}), HasSubstr("two of the scenarios"));
    EXPECT_THAT(refusal_of({.scenarios = {"berezina"}, .games = 2, .seed = ~0ULL}), HasSubstr("seed"));
}

TEST(Study, APathPlaysAsAFileThatSaysTheSameAndSurvivesASave) {
    const test::TempFolder folder;
    const std::string file = folder.write("variant.toml", R"(extends = "berezina"
title = "Another"
army.french.banners = 5
army.french.units.f5 = { type = "french-line", blocks = 1 }
)");
    const auto by_path =
        open_scenario("berezina", {{"Army.French.Banners", "5"}, {"army.french.units.f5.blocks", "1"}});
    const auto game = [](const auto& scenario) { return scenario->play_out(3, {{"recruit", "recruit"}}, Checks::on); };
    EXPECT_EQ(game(by_path).actions, game(open_scenario(file)).actions);
    EXPECT_NE(game(by_path).actions, game(open_scenario("berezina")).actions);

    const auto begun = by_path->start(Key::from_seed(1), Players::people);
    EXPECT_EQ(parsed(load_game(save_game(*begun))->view(Viewer::umpire)), parsed(begun->view(Viewer::umpire)));

    const Json variant = parsed(plan_study({.scenarios = {"berezina", file}, .games = 1}).variants.back());
    EXPECT_EQ(variant.at("parent"), "berezina");
    ASSERT_EQ(variant.at("differences").size(), 2U);
    EXPECT_EQ(variant.at("differences")[0], Json({{"path", "army.french.banners"}, {"from", 7}, {"to", 5}}));
}

TEST(Study, IsTheSameOnAnyNumberOfThreadsAndSeesOnlyRealChanges) {
    const Inquiry inquiry{
        .scenarios = {"hex-skirmish"}, .vary = {{"bot-turn-limit", {"200", "150", "3"}}}, .games = 60};
    const Json findings = findings_of(inquiry, 1);
    EXPECT_EQ(findings_of(inquiry, 5).dump(), findings.dump());
    EXPECT_EQ(findings.at("comparisons")[0].at("differed"), 0);
    const Json& cut_short = findings.at("comparisons")[1];
    EXPECT_LT(cut_short.at("turns").at("high"), 0);
    const auto rate = [](const Json& of) { return of.at("win_rate").at("french").at("value").get<double>(); };
    EXPECT_NEAR(rate(cut_short), rate(findings.at("runs")[2]) - rate(findings.at("runs")[0]), 1e-12);
    EXPECT_GT(findings.at("runs")[2].at("unfinished"), 40);
}

TEST(Study, StoppedAndResumedComesToTheSame) {
    const Study study = plan_study({.scenarios = {"berezina", "berezina-standard"}, .games = 40});
    Totals totals;
    std::atomic<bool> enough = false;
    const auto take = [&](auto seed, auto games) {
        totals.add(seed, games);
        enough = totals.games >= 5;
    };
    simulate(study, {.threads = 1, .stopped = [&] { return enough.load(); }, .take = take});
    EXPECT_EQ(totals.games, 5U);
    totals = totals_from(parsed(totals_json(totals)));
    simulate(study, {.done = totals.games, .take = take});
    EXPECT_EQ(parsed(findings_json(study, totals)), parsed(findings_json(study, totals_of(study))));
}

class EachRuleset : public testing::TestWithParam<std::string> {};

TEST_P(EachRuleset, TheFindingsAddUpAndNameGamesThatCanBePlayedAgain) {
    constexpr int games = 12;
    const Json run = findings_of({.scenarios = {GetParam()}, .games = games, .seed = 5}).at("runs")[0];
    int ended = run.at("draws").get<int>() + run.at("unfinished").get<int>();
    for (const Json& wins : run.at("wins")) ended += wins.get<int>();
    EXPECT_EQ(ended, games);
    for (const char* list : {"endings", "lengths", "margins"}) EXPECT_EQ(sum_of(run.at(list), "games"), games) << list;
    EXPECT_LE(run.at("endings").size(), 5U);
    EXPECT_GT(sum_of(run.at("places"), "fights"), 10);
    EXPECT_NEAR(sum_of(run.at("places"), "losses"), sum_of(run.at("losses").at("units"), "lost"), 1e-9);
    EXPECT_GT(std::ranges::count(run.at("rules"), true, [](const Json& rule) { return rule.at("special") == true; }),
              1);

    const auto scenario = open_scenario(GetParam());
    for (const Json& game : run.at("notable")) {
        const PlayedOut again =
            scenario->play_out(std::stoull(game.at("seed").get<std::string>()), {{"recruit", "recruit"}}, Checks::off);
        EXPECT_EQ(game.value("margin", again.result.margin), again.result.margin);
        EXPECT_EQ(game.value("turns", again.turns), again.turns);
    }
}

TEST_P(EachRuleset, AUnitIsDestroyedWhenItsLossesReachItsStrength) {
    const auto scenario = open_scenario(GetParam());
    const Legend legend = scenario->legend();
    int exactly = 0;
    int destroyed = 0;
    for (int seed = 0; seed < 10; ++seed) {
        const auto game = scenario->chronicle(seed, {{"recruit", "recruit"}}, 1, [] { return false; }).value();
        for (const auto& [unit, casualty] : game.chronicle.units) {
            if (!casualty.destroyed) continue;
            ++destroyed;
            // More, if it regained some on the way.
            EXPECT_GE(casualty.lost, legend.units.at(unit).strength) << legend.units.at(unit).label;
            exactly += casualty.lost == legend.units.at(unit).strength ? 1 : 0;
        }
    }
    EXPECT_GT(destroyed, 10);
    EXPECT_GT(exactly, 0.7 * destroyed);
}

INSTANTIATE_TEST_SUITE_P(Study, EachRuleset, testing::Values("berezina", "friedland-3", "sokolnitz"));

TEST(Rows, NamesStayTextInASpreadsheet) {
    const test::TempFolder folder;
    const Study study = plan_study({.scenarios = {folder.write("=1+1.toml", "extends = 'berezina'")},
                                    .vary = {{"army.french.title", {"@18\"; Кутузов", "-3"}}},
                                    .games = 1});
    Chronicled game;
    game.result = {.outcome = Outcome::draw, .reason = "-x, y", .margin = -1.5};
    EXPECT_EQ(csv_rows(study, 7, std::vector{game, game}),
              "0,'=1+1,7,draw,,\"'-x, y\",-1.5,0,0,recruit,recruit,0,0,\"'@18\"\"; Кутузов\"\r\n"
              "1,'=1+1,7,draw,,\"'-x, y\",-1.5,0,0,recruit,recruit,0,0,-3\r\n");
}

}  // namespace
}  // namespace vedette::lab
