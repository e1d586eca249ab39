#include <csignal>
#include <sstream>
#include <thread>

#include "cli/helpers.hpp"

namespace vedette::test {
namespace {

class Simulate : public testing::Test {
protected:
    static Words command(const std::string& games, const Words& more) {
        Words words{"simulate", "berezina", "--vary", "army.french.banners=7, 5", "--games", games, "--json"};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    /// Interrupts a study that would take hours, once it has written some rows.
    Finished interrupted_by(int signal) {
        Program program(command("1000000", {"--csv", folder / "games.csv", "--resume", folder / "progress"}));
        while (!std::filesystem::exists(folder / "games.csv") || folder.read("games.csv").size() < 2000)
            std::this_thread::yield();
        program.signal(signal);
        return program.wait();
    }

    TempFolder folder;
};

TEST_F(Simulate, GivesTheSameBytesOnOneThreadAndTwo) {
    const auto on = [&](const std::string& threads) {
        const Finished finished = run_vedette(
            command("50", {"--threads", threads, "--csv", folder / "games.csv", "--report", folder / "report.html"}));
        EXPECT_EQ(finished.status, 0) << finished.errors;
        EXPECT_EQ(finished.errors, "");
        return std::array{finished.out, folder.read("games.csv"), folder.read("report.html")};
    };
    const auto one = on("1");
    EXPECT_TRUE(on("2") == one);
    EXPECT_EQ(std::ranges::count(one[1], '\n'), 101);
    const Json runs = Json::parse(one[0]).at("runs");
    EXPECT_EQ(runs[1].at("options").at("army.french.banners"), "5");
    EXPECT_GT(runs[1].at("win_rate").at("french").at("value"), runs[0].at("win_rate").at("french").at("value"));
}

TEST_F(Simulate, ARowIsTheGameThatPlayGives) {
    const Finished rows = run_vedette(command("2", {"--rows", "--seed", "8"}));
    std::istringstream lines(rows.out);
    std::vector<Json> table;
    for (std::string line; std::getline(lines, line);) table.push_back(Json::parse(line));
    ASSERT_EQ(table.size(), 5U);
    const Json game = json_from({"play", "berezina", "--option", "army.french.banners=5", "--seed", "9", "--bot",
                                 "french=recruit", "--bot", "russian=recruit"});
    for (const auto& field : game.items())
        EXPECT_EQ(table[4].at(std::ranges::find(table[0], Json(field.key())) - table[0].begin()), field.value());
}

TEST_F(Simulate, AnInterruptedStudyGoesOnToTheSameBytes) {
    const Finished stopped = interrupted_by(SIGINT);
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.errors, HasSubstr("--resume"));
    const Json so_far = Json::parse(stopped.out);
    EXPECT_EQ(so_far.at("finished"), false);
    const int played = so_far.at("runs")[0].at("games");
    EXPECT_GT(played, 5);
    // As a kill between two saves of the progress would leave it.
    folder.write("games.csv", folder.read("games.csv") + "0,berezina,half a r");

    const std::string games = std::to_string(played + 10);
    const Finished resumed =
        run_vedette(command(games, {"--csv", folder / "games.csv", "--resume", folder / "progress"}));
    EXPECT_EQ(resumed.out, run_vedette(command(games, {"--csv", folder / "whole.csv"})).out);
    EXPECT_EQ(folder.read("games.csv"), folder.read("whole.csv"));
}

TEST_F(Simulate, AKilledStudyKeepsItsRows) {
    EXPECT_EQ(interrupted_by(SIGKILL).status, -SIGKILL);
    EXPECT_THAT(folder.read("games.csv"), testing::EndsWith("\r\n"));
}

TEST_F(Simulate, TheFirstProgressFormatStillResumes) {
    const std::string sample = VEDETTE_SOURCE_DIR "/tests/cli/samples/";
    std::filesystem::copy_file(sample + "format-1.progress", folder / "progress");
    const Json run =
        json_from({"simulate", sample + "duel.toml", "--games", "5", "--resume", folder / "progress"}).at("runs")[0];
    EXPECT_EQ(run.at("games"), 5);
    // The sample's three games were marked, to show that they are not played again.
    EXPECT_THAT(run.at("endings").dump(), HasSubstr("as kept in the sample"));
    EXPECT_THAT(run_vedette({"simulate", sample + "duel.toml", "--games", "5", "--resume", folder / "progress"}).out,
                HasSubstr("These figures include 3 games from before a rule"));
}

TEST_F(Simulate, GamesFromBeforeACorrectedRuleAreCountedAsSuch) {
    const std::string progress = folder / "progress";
    const auto earlier_after = [&](const std::string& games) {
        return Json::parse(run_vedette(command(games, {"--resume", progress})).out).at("earlier_games");
    };
    const auto as_of_another_release = [&](int turns_more) {
        Json file = Json::parse(folder.read("progress"));
        file.erase("release");
        Json& length = file["totals"]["runs"][0]["lengths"][0][0];
        length = length.get<int>() + turns_more;
        folder.write("progress", file.dump());
    };
    EXPECT_EQ(earlier_after("1"), 0);
    as_of_another_release(0);
    EXPECT_EQ(earlier_after("2"), 0);
    as_of_another_release(100);
    EXPECT_EQ(earlier_after("3"), 2);
    EXPECT_EQ(earlier_after("4"), 2);
}

TEST_F(Simulate, AWrongFileIsRefusedAndNothingIsTouched) {
    const std::string progress = folder / "progress";
    const std::string csv = folder / "games.csv";
    ASSERT_EQ(run_vedette(command("4", {"--csv", csv, "--resume", progress})).status, 0);
    const std::array before{folder.read("progress"), folder.read("games.csv")};
    const std::string notes = folder.write("notes", "my notes\n");
    const std::vector<std::pair<Words, std::string>> cases{
        {command("8", {"--csv", csv, "--resume", progress, "--seed", "2"}), "another study"},
        {command("8", {"--csv", csv, "--resume", progress, "--bot", "french=random"}), "another study"},
        {command("2", {"--csv", csv, "--resume", progress}), "holds 4 games"},
        {command("8", {"--resume", progress}), "begun with --csv"},
        {command("8", {"--csv", notes, "--resume", progress}), "not a table of games"},
        {command("8", {"--csv", csv, "--resume", notes}), "not a progress file"},
        {command("8", {"--csv", csv, "--report", csv}), "two purposes"},
        {command("8", {"--csv", csv, "--report", folder / "no/such.html"}), "cannot be written"},
        {command("8", {"--csv", csv, "--vary", "weather=fine"}), "flank-cards"},
        {command("8", {"--csv", csv, "--vary", "flank-cards"}), "NAME=VALUE"},
    };
    for (const auto& [words, cause] : cases) {
        const Finished finished = run_vedette(words);
        EXPECT_NE(finished.status, 0) << cause;
        EXPECT_THAT(finished.errors, HasSubstr(cause));
    }
    EXPECT_EQ((std::array{folder.read("progress"), folder.read("games.csv")}), before);
    EXPECT_EQ(folder.read("notes"), "my notes\n");
}

TEST_F(Simulate, ATitleCannotEndTheReportsData) {
    const std::string file = folder.write("odd.toml", "extends = 'hex-skirmish'\ntitle = '</script><b>Кутузов'");
    ASSERT_EQ(run_vedette({"simulate", file, "--games", "1", "--report", folder / "report.html"}).status, 0);
    EXPECT_THAT(folder.read("report.html"), HasSubstr("\\u003c/script>\\u003cb>Кутузов"));
}

}  // namespace
}  // namespace vedette::test
