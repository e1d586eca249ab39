// `vedette simulate FOLDER`.
#include <csignal>
#include <thread>

#include "cli/helpers.hpp"

namespace vedette::test {
namespace {

class SimulateFolder : public testing::Test {
protected:
    SimulateFolder() {
        battles.write("Bérézina, day 2.TOML",
                      "\xEF\xBB\xBF"
                      "extends = 'berezina'\r\n");
        battles.write("a table.toml", "extends = 'sokolnitz'\n");
        battles.write("library.toml", "extends = 'hex-base'\n");
        battles.write("._a table.toml", "\x01\x02");
        battles.write("notes.txt", "Not a battle");
    }

    [[nodiscard]] Words command(const std::string& games, const Words& more = {}) const {
        Words words{"simulate", battles.path(), "--games", games};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }

    TempFolder battles;
    TempFolder out;
};

TEST_F(SimulateFolder, GivesEachBattleTheFindingsThatItHasAlone) {
    const Json all = json_from(command("6", {"--seed", "4"}));
    EXPECT_EQ(all.at("libraries"), Json::array({"library.toml"}));
    ASSERT_EQ(all.at("battles").size(), 2);
    EXPECT_EQ(all.at("battles")[0].at("file"), "a table.toml");
    for (const Json& battle : all.at("battles")) {
        const std::string file = battle.at("file");
        Json alone = json_from({"simulate", battles / file, "--games", "6", "--seed", "4"});
        alone["runs"][0]["label"] = file;
        EXPECT_EQ(battle.at("run"), alone.at("runs")[0]);
        EXPECT_EQ(battle.at("sides"), alone.at("sides"));
    }
}

TEST_F(SimulateFolder, BotsAndOptionsGoWhereTheyFit) {
    const auto bots = [&](const Words& flags) {
        const Json all = json_from(command("1", flags)).at("battles");
        return Json::array({all[0].at("run").at("bots"), all[1].at("run").at("bots")});
    };
    const Json expected =
        Json::parse(R"([{"french": "recruit", "allied": "random"}, {"french": "recruit", "russian": "random"}])");
    EXPECT_EQ(bots({"--bot", "second=random"}), expected);
    EXPECT_EQ(bots({"--bot", "French=recruit", "--bot", "random"}), expected);
    EXPECT_EQ(bots({"--bot", "second=random", "--bot", "russian=recruit"})[1].at("russian"), "recruit");

    const Json all = json_from(command("1", {"--option", "goldbach-bridges=on"})).at("battles");
    EXPECT_EQ(all[0].at("run").at("options").at("goldbach-bridges"), "on");
    EXPECT_FALSE(all[1].at("run").at("options").contains("goldbach-bridges"));
}

TEST_F(SimulateFolder, RefusesWhatCannotBeMeant) {
    for (const auto& [flags, message] : std::vector<std::pair<Words, std::string>>{
             {{"--bot", "spanish=random"}, "no battle in the folder has a side \"spanish\""},
             {{"--bot", "genius"}, "there is no bot \"genius\""},
             {{"--bot", "random", "--bot", "recruit"}, "two bots"},
             {{"--option", "rain=on"}, "no battle in the folder has an option \"rain\""},
             {{"--vary", "clock.turns=1,2"}, "not a folder"},
             {{"--report", out / "report.html"}, "not a folder"},
             {{"berezina"}, "must be given alone"}}) {
        const Finished finished = run_vedette(command("1", flags));
        EXPECT_EQ(finished.status, 2) << message;
        EXPECT_THAT(finished.errors, HasSubstr(message));
    }
    const Finished empty = run_vedette({"simulate", out.path(), "--games", "1"});
    EXPECT_EQ(empty.status, 1);
    EXPECT_THAT(empty.errors, HasSubstr("there is no battle in this folder"));
}

TEST_F(SimulateFolder, AFaultyFileHasARowAndCostsTheOthersNothing) {
    const Json sound = json_from(command("3")).at("battles");
    battles.write("broken.toml", "extends = 'berezina'\nsubtitle = 3\n");
    const Finished text = run_vedette(command("3"));
    EXPECT_EQ(text.status, 1);
    EXPECT_THAT(text.errors, HasSubstr("broken.toml:2: subtitle"));
    EXPECT_THAT(text.out, HasSubstr("\nbroken.toml           Not played: 1 fault\n"));
    EXPECT_THAT(text.out, HasSubstr("\nBérézina, day 2.TOML  French "));
    EXPECT_THAT(text.out, HasSubstr("with no title: library.toml"));

    const Json all = Json::parse(run_vedette(command("3", {"--json"})).out).at("battles");
    EXPECT_EQ(Json::array({all[0], all[2]}), sound);
    EXPECT_EQ(all[1].at("run"), nullptr);
    EXPECT_EQ(all[1].at("faults").size(), 1);

    out.write("only.toml", "title = ");
    const Finished none = run_vedette({"simulate", out.path(), "--games", "1"});
    EXPECT_EQ(none.status, 1);
    EXPECT_THAT(none.out, HasSubstr("only.toml  Not played"));
}

TEST_F(SimulateFolder, ItsTableNamesEachGamesSidesAndReplacesOnlyATable) {
    const Words words = command("2", {"--csv", out.write("games.csv", "My notes")});
    EXPECT_EQ(run_vedette(words).status, 1);
    EXPECT_EQ(out.read("games.csv"), "My notes");
    EXPECT_EQ(run_vedette(command("2", {"--csv", out / "games.csv", "--force"})).status, 0);
    EXPECT_EQ(run_vedette(words).status, 0);
    const std::string csv = out.read("games.csv");
    EXPECT_EQ(std::ranges::count(csv, '\n'), 5);
    EXPECT_THAT(csv, HasSubstr(",first_bot,second_bot,first_losses,second_losses,first_side,second_side\r\n"));
    EXPECT_THAT(csv, HasSubstr(",french,allied\r\n1,\"Bérézina, day 2\",1,"));
}

TEST_F(SimulateFolder, GoesOnAfterAnInterruptionAsIfThereHadBeenNone) {
    const Words files{"--json", "--csv", out / "games.csv", "--resume", out / "progress"};
    Program program(command("1000000", files));
    while (!std::filesystem::exists(out / "games.csv") || out.read("games.csv").size() < 600) std::this_thread::yield();
    program.signal(SIGINT);
    const Finished stopped = program.wait();
    EXPECT_EQ(stopped.status, 1);
    const Json so_far = Json::parse(stopped.out);
    EXPECT_EQ(so_far.at("finished"), false);

    const std::string games = std::to_string(so_far.at("battles")[1].at("run").at("games").get<int>() + 2);
    const Finished resumed = run_vedette(command(games, files));
    EXPECT_EQ(resumed.status, 0) << resumed.errors;
    EXPECT_EQ(resumed.out, run_vedette(command(games, {"--json", "--csv", out / "whole.csv"})).out);
    EXPECT_EQ(out.read("games.csv"), out.read("whole.csv"));
}

}  // namespace
}  // namespace vedette::test
