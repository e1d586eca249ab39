#include "cli/helpers.hpp"

namespace vedette::test {
namespace {

Words bots_game(const std::string& seed, const Words& more = {}) {
    Words words{"play", "--bot", "french=random", "--bot", "Russian=Random", "hex-skirmish", "--seed", seed};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

TEST(Commands, VersionAndHelpSucceed) {
    EXPECT_THAT(run_vedette({"--version"}).out, testing::MatchesRegex("vedette [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    const Finished help = run_vedette({"match", "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--games"));
}

TEST(Commands, BadUsageExitsWith2AndNamesTheCause) {
    const std::vector<std::pair<Words, std::string>> cases{
        {{}, "serve"},
        {{"conquer"}, "conquer"},
        {{"play"}, "name a scenario"},
        {{"play", "hex-skirmish", "--bot", "french"}, "NAME=VALUE"},
        {{"play", "hex-skirmish", "--bot", "prussian=random"}, "russian"},
        {{"play", "hex-skirmish", "--bot", "french=genius"}, "passive"},
        {{"play", "hex-skirmish", "--bot", "french=random", "--bot", "FRENCH=passive"}, "two bots"},
        {{"play", "hex-skirmish", "--option", "weather=fine"}, "weather"},
        {{"play", "hex-skirmish", "--seed", "-1"}, "whole number"},
        {{"rules", "chess"}, "hex"},
        {{"match", "hex-skirmish", "random", "random"}, "--games"},
        {{"match", "hex-skirmish", "random", "random", "--games", "3"}, "even"},
        {{"match", "hex-skirmish", "random", "random", "--games", "2", "--threads", "0"}, "from 1"},
        {{"bench", "hex-skirmish", "--seconds", "nan"}, "--seconds"},
        {{"serve", "--port", "65536"}, "65535"},
    };
    for (const auto& [words, cause] : cases) {
        const Finished finished = run_vedette(words);
        EXPECT_EQ(finished.status, 2) << cause;
        EXPECT_EQ(finished.out, "") << cause;
        EXPECT_THAT(finished.errors, HasSubstr(cause));
    }
}

TEST(Commands, AMissingFileExitsWith1AndIsNamed) {
    for (const char* command : {"check", "export", "play", "replay", "bench"}) {
        const Finished finished = run_vedette({command, "nowhere.toml"});
        EXPECT_EQ(finished.status, 1) << command;
        EXPECT_THAT(finished.errors, HasSubstr("nowhere.toml"));
    }
}

TEST(Commands, ScenariosListsWhatCheckAccepts) {
    const Json scenarios = json_from({"scenarios"});
    ASSERT_FALSE(scenarios.empty());
    const std::string text = run_vedette({"scenarios"}).out;
    for (const Json& scenario : scenarios) {
        EXPECT_EQ(scenario.at("sides").size(), 2U);
        EXPECT_TRUE(scenario.at("options").is_array());
        EXPECT_THAT(text, HasSubstr(scenario.at("title").get<std::string>()));
        EXPECT_EQ(json_from({"check", scenario.at("id")}).at(0).at("faults"), Json::array());
    }
}

TEST(Commands, RulesPrintsEachRuleWithItsOrigin) {
    const Json own = json_from({"rules", VEDETTE_SOURCE_DIR "/tests/game/table-triggers.toml"});
    EXPECT_EQ(own.front().at("text"), "The Allies win at once if Davout falls.");
    EXPECT_EQ(own.front().at("id"), "goal.davout");
    EXPECT_EQ(own.back(), json_from({"rules", "table"}).back());
    const Json rules = json_from({"rules", "HEX"});
    ASSERT_FALSE(rules.empty());
    const std::string text = run_vedette({"rules"}).out;
    for (const Json& rule : rules) {
        EXPECT_EQ(rule.at("ruleset"), "hex");
        EXPECT_NE(rule.at("text"), "");
        EXPECT_THAT(text, HasSubstr(rule.value("id", "") + ", " + rule.value("origin", "")));
    }
}

TEST(Commands, CheckGivesFileAndLineAndGoesOnToTheNextFile) {
    const TempFolder folder;
    const std::string faulty = folder.write("faulty.toml", "extends = \"hex-skirmish\"\n\ntitle = \n");
    const Finished finished = run_vedette({"check", faulty, "hex-skirmish"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.errors, testing::StartsWith(faulty + ":3: "));
    EXPECT_EQ(finished.out, "hex-skirmish: no faults\n");
}

TEST(Commands, CheckWarnsOfWhatAnyOptionSpoilsAndSucceeds) {
    const TempFolder folder;
    const std::string odd = folder.write("odd.toml",
                                         "extends = 'hex-skirmish'\n[options.goal]\nvalues = ['near', 'far']\n"
                                         "when.far.army.french.banners = 20\n");
    const Json checked = json_from({"check", odd, "hex-skirmish"});
    EXPECT_EQ(checked.at(0).at("faults"), Json::array());
    const Words warnings = checked.at(0).at("warnings");
    ASSERT_THAT(warnings, testing::ElementsAre(testing::StartsWith(odd + ":4: ")));
    EXPECT_EQ(checked.at(1).at("warnings"), Json::array());
    const Finished plain = run_vedette({"check", odd});
    EXPECT_EQ(plain.errors, warnings[0] + "\n");
    EXPECT_EQ(plain.out, odd + ": no faults, but 1 warning\n");
}

TEST(Commands, AnExportedScenarioPlaysTheSameGame) {
    const TempFolder folder;
    Words words = bots_game("3");
    std::ranges::replace(words, std::string("hex-skirmish"),
                         folder.write("Bérézina.toml", run_vedette({"export", "hex-skirmish"}).out));
    EXPECT_EQ(json_from(words), json_from(bots_game("3")));
}

TEST(Commands, ASeedIsReadInDecimalAndFixesTheGame) {
    EXPECT_EQ(json_from(bots_game("010")), json_from(bots_game("10")));
    EXPECT_NE(json_from(bots_game("8")), json_from(bots_game("10")));
}

TEST(Commands, ReplayAndSoakAgreeWithPlay) {
    const TempFolder folder;
    const Json played = json_from(bots_game("5", {"--save", folder / "game.json"}));
    for (const char* field : {"outcome", "winner", "reason", "margin", "turns", "actions"}) {
        EXPECT_TRUE(played.contains(field)) << field;
    }
    EXPECT_EQ(json_from({"replay", folder / "game.json", "--verify"}), played);
    EXPECT_THAT(run_vedette({"replay", folder / "game.json"}).out, HasSubstr(played.value("reason", "?")));

    const Json soaked = json_from({"soak", "hex-skirmish", "--games", "1", "--seed", "5"});
    EXPECT_EQ(soaked.at("failures"), 0);
    EXPECT_EQ(soaked.at("actions"), played.at("actions"));
}

TEST(Commands, ADamagedSaveIsRefusedAndLeftAlone) {
    const TempFolder folder;
    json_from(bots_game("5", {"--save", folder / "game.json"}));
    const std::string half = folder.read("game.json").substr(0, 2000);
    const std::string path = folder.write("game.json", half);
    EXPECT_EQ(run_vedette({"replay", path}).status, 1);
    EXPECT_EQ(run_vedette({"play", "--load", path, "--save", path}).status, 1);
    EXPECT_EQ(folder.read("game.json"), half);
}

TEST(Commands, VerifyRejectsAHistoryThatDoesNotLeadToThePosition) {
    const TempFolder folder;
    json_from(bots_game("5", {"--save", folder / "game.json"}));
    Json save = Json::parse(folder.read("game.json"));
    save.at("history").erase(save.at("history").size() / 2);
    EXPECT_EQ(run_vedette({"replay", folder.write("game.json", save.dump()), "--verify"}).status, 1);
}

TEST(Commands, MatchGivesTheSameBytesOnAnyNumberOfThreads) {
    const auto match = [](const char* threads) {
        return json_from({"match", "hex-skirmish", "random", "passive", "--games", "12", "--threads", threads});
    };
    const Json result = match("1");
    EXPECT_EQ(match("2"), result);
    EXPECT_EQ(match("5"), result);
    EXPECT_EQ(result.at("games"), 12);
    EXPECT_LE(result.at("pair_low"), result.at("pair_score"));
    EXPECT_LE(result.at("pair_score"), result.at("pair_high"));
}

TEST(Commands, BenchFiguresAgreeWithEachOther) {
    const Json bench = json_from({"bench", "hex-skirmish", "--seconds", "0.05"});
    EXPECT_GT(bench.at("actions_per_game"), 1);
    EXPECT_NEAR(bench.value("actions_per_second", 0.0) / bench.value("games_per_second", 0.0),
                bench.value("actions_per_game", 0.0), 1e-6);
}

TEST(TerminalPlay, RefusesNonsenseKeepsTheGameAndGoesOnLater) {
    const TempFolder folder;
    const std::string save = folder / "game.json";
    const Finished first = run_vedette({"play", "hex-skirmish", "--seed", "1", "--save", save, "--json"},
                                       "\n999\ncharge the moon\n 1\r\nyes\nQUIT\n1\n");
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.errors, HasSubstr("Choose a number from 1 to"));
    EXPECT_EQ(Json::parse(first.out).at("outcome"), "unfinished");
    EXPECT_EQ(Json::parse(first.out).at("actions"), 1);

    const Json second = json_from({"play", "--load", save, "--bot", "russian=random"}, "resign\n");
    EXPECT_EQ(second.at("winner"), "russian");
}

TEST(Serve, AMissingFolderIsRefusedBeforeTheGamesAreTouched) {
    const TempFolder folder;
    for (const char* flag : {"--scenarios", "--web"}) {
        const Finished refused =
            run_vedette({"serve", "--port", "0", "--data", folder / "games", flag, folder / "none"});
        EXPECT_EQ(refused.status, 1);
        EXPECT_THAT(refused.errors, testing::HasSubstr("no such folder"));
        EXPECT_FALSE(std::filesystem::exists(folder / "games"));
    }
}

}  // namespace
}  // namespace vedette::test
