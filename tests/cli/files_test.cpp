// No command replaces a file that it could not make again.
#include <filesystem>
#include <map>
#include <set>
#include <sstream>

#include "cli/helpers.hpp"

namespace vedette::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* engine_start = R"({"op": "new", "scenario": "hex-skirmish", "seed": 3})";
constexpr const char* engine_resign = R"({"op": "resign", "side": "french"})";

Words joined(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::string file_request(const std::string& op, const std::string& path) {
    return Json{{"op", op}, {"path", path}}.dump();
}

/// The reply to the last line. All before it must succeed.
Json last_reply(const Words& lines, const Words& flags = {}) {
    std::string input;
    for (const std::string& line : lines) input += line + '\n';
    std::istringstream out(run_vedette(joined({"engine"}, flags), input).out);
    Json reply{{"ok", true}};
    for (std::string line; std::getline(out, line); reply = Json::parse(line)) EXPECT_EQ(reply.at("ok"), true) << reply;
    return reply;
}

class Files : public testing::Test {
protected:
    Files() {
        json_from({"play", "hex-skirmish", "--seed", "1", "--save", evening}, "1\nyes\nquit\n");
        folder.write("parent.toml", "extends = 'hex-skirmish'\n");
    }

    [[nodiscard]] Words bots(const std::string& seed) const {
        return {"play", variant, "--bot", "french=random", "--bot", "russian=random", "--seed", seed};
    }
    [[nodiscard]] Words study(const std::string& games, const Words& more = {}) const {
        return joined({"simulate", variant, "--bot", "french=random", "--games", games, "--threads", "1"}, more);
    }

    /// By the name that --help gives it, each way to write a file, whose path is to follow.
    [[nodiscard]] std::map<std::string, Words> writers() const {
        return {{"backup file", {"backup", "--data", data.path()}},
                {"play --save", joined(bots("2"), {"--save"})},
                {"replay --report", {"replay", evening, "--report"}},
                {"simulate --csv", study("1", {"--csv"})},
                {"simulate --report", study("1", {"--report"})},
                {"simulate --resume", study("1", {"--resume"})},
                {"soak --save", {"soak", variant, "--games", "1", "--save"}}};
    }

    void make_database() const { Program({"serve", "--port", "0", "--data", data.path()}).read_line(); }

    [[nodiscard]] std::map<std::string, std::string> contents() const {
        std::map<std::string, std::string> files;
        for (const auto& entry : fs::directory_iterator(folder.path())) {
            if (entry.is_regular_file()) files[entry.path()] = folder.read(entry.path().filename().string());
        }
        return files;
    }

    void expect_refusal(const Words& words, const std::string& advice = "--force") const {
        SCOPED_TRACE(testing::PrintToString(words));
        const auto before = contents();
        const Finished finished = run_vedette(words);
        EXPECT_EQ(finished.status, 1);
        EXPECT_EQ(finished.out, "");
        EXPECT_THAT(finished.errors, testing::AllOf(HasSubstr("--force"), HasSubstr(advice)));
        EXPECT_TRUE(contents() == before);
    }

    static void expect_done(const Words& words) {
        const Finished finished = run_vedette(words);
        EXPECT_EQ(finished.status, 0) << testing::PrintToString(words) << finished.errors;
    }

    TempFolder folder;
    TempFolder data;
    std::string evening = folder / "evening.json";
    std::string variant = folder.write("variant.toml", "extends = 'parent.toml'\n");
    std::string csv = folder / "games.csv";
    std::string progress = folder / "progress";
};

/// The first two words of each indented line.
std::vector<std::pair<std::string, std::string>> listed_in(const std::string& help) {
    std::vector<std::pair<std::string, std::string>> entries;
    std::istringstream lines(help.substr(0, help.find("Example")));
    for (std::string line; std::getline(lines, line);) {
        if (line.find_first_not_of(' ') != 2) continue;
        auto& [name, kind] = entries.emplace_back();
        std::istringstream(line) >> name >> kind;
    }
    return entries;
}

TEST_F(Files, EveryFileThatHelpNamesIsOnlyReadOrIsTriedHere) {
    std::set<std::string> known{"import file", "play --load", "replay file", "review file"};
    for (const auto& writer : writers()) known.insert(writer.first);
    std::set<std::string> named;
    for (const auto& command : listed_in(run_vedette({"--help"}).out)) {
        if (command.first.starts_with('-')) continue;
        for (const auto& [flag, kind] : listed_in(run_vedette({command.first, "--help"}).out)) {
            if (kind.starts_with("FILE")) named.insert(command.first + " " + flag);
        }
    }
    EXPECT_EQ(named, known);
}

TEST_F(Files, NoFlagReplacesAScenarioItsParentOrAGameInProgress) {
    make_database();
    fs::create_symlink(evening, folder / "link.json");
    for (const auto& [name, words] : writers()) {
        expect_refusal(joined(words, {variant}));
        expect_refusal(joined(words, {folder / "parent.toml"}));
        expect_refusal(joined(words, {evening}), "--load");
        expect_refusal(joined(words, {folder / "link.json"}), "--load");
    }
}

TEST_F(Files, EachFlagReplacesItsOwnOutputUnlessReadOnlyAndAnythingIfForced) {
    make_database();
    for (const auto& [name, words] : writers()) {
        const std::string path = folder.write(name, "");
        expect_done(joined(words, {path}));
        expect_done(joined(words, {path}));
        fs::permissions(path, fs::perms::owner_read);
        expect_refusal(joined(words, {path}), "read-only");
        expect_done(joined(words, {path, "--force"}));
        // A soak that does not fail writes nothing.
        if (name == "soak --save") continue;
        expect_done(joined(words, {folder.write("notes", "my notes\n"), "--force"}));
        EXPECT_THAT(folder.read("notes"), testing::Not(HasSubstr("my notes"))) << name;
    }
}

TEST_F(Files, ANewGameReplacesNoGameThatPeoplePlayed) {
    const Words play{"play", "berezina", "--bot", "russian=recruit", "--seed", "1", "--save", folder / "new.json"};
    expect_done(play);
    expect_refusal(play, "--load");
    json_from({"play", "--load", evening, "--save", evening}, "resign\n");
    expect_refusal(joined(bots("1"), {"--save", evening}), "finished game");
    expect_done(joined(bots("1"), {"--save", folder / "bots.json"}));
    expect_done(joined(bots("2"), {"--save", folder / "bots.json"}));
}

TEST_F(Files, ALoadedGameReplacesItsEarlierSaveButNotItsLaterOne) {
    const std::string later = folder / "later.json";
    json_from({"play", "--load", evening, "--save", later}, "1\nyes\nquit\n");
    expect_refusal({"play", "--load", evening, "--save", later}, "--load");
    json_from({"play", "--load", later, "--save", evening}, "undo\nquit\n");
}

TEST_F(Files, ALinkIsFollowedAndTwoFlagsCannotShareItsFile) {
    fs::create_symlink("games.csv", folder / "link");
    EXPECT_EQ(run_vedette(study("1", {"--csv", csv, "--report", folder / "link", "--force"})).status, 2);
    EXPECT_FALSE(fs::exists(csv));
    expect_done(study("1", {"--report", folder / "link"}));
    EXPECT_TRUE(fs::is_symlink(folder / "link") && fs::exists(csv));
}

TEST_F(Files, TheEngineKeepsOtherFilesUnlessForced) {
    const std::string locked = folder.write("locked.json", "");
    fs::permissions(locked, fs::perms::owner_read);
    for (const std::string& path : {variant, evening, locked}) {
        const auto before = contents();
        EXPECT_THAT(last_reply({engine_start, file_request("save", path)}).value("error", ""), HasSubstr("--force"));
        EXPECT_TRUE(contents() == before) << path;
        const std::string forced = Json{{"op", "save"}, {"path", path}, {"force", true}}.dump();
        EXPECT_EQ(last_reply({engine_start, forced}).at("ok"), true);
        EXPECT_FALSE(contents() == before) << path;
    }
    EXPECT_EQ(last_reply({engine_start, file_request("save", folder / "parent.toml")}, {"--force"}).at("ok"), true);
}

TEST_F(Files, TheEngineSavesItsOwnGameAgainAndAgain) {
    const std::string save = file_request("save", folder / "mine.json");
    const std::string start = file_request("save", folder / "start.json");
    const std::string back = file_request("load", folder / "start.json");
    EXPECT_EQ(last_reply({engine_start, start, save, engine_resign, save, back, save}).at("ok"), true);
    EXPECT_EQ(last_reply({engine_start, engine_resign, save}).at("ok"), true);
    EXPECT_EQ(last_reply({file_request("load", folder / "mine.json"), save, engine_start, save}).at("ok"), false);
    EXPECT_EQ(last_reply({back, start, file_request("load", evening), start}).at("ok"), false);
}

TEST_F(Files, AStudyGoesOnOnlyWithItsOwnTableAndProgress) {
    expect_done(study("3", {"--csv", csv, "--resume", progress}));
    const std::string other = folder / "other.csv";
    for (const Words& differs :
         {Words{"--seed", "2"}, Words{"--bot", "russian=random"}, Words{"--option", "army.russian.banners=1"}}) {
        expect_done(study("5", joined(differs, {"--csv", other})));
        expect_refusal(study("6", {"--csv", other, "--resume", progress}), "not the file");
    }
    expect_refusal(study("6", {"--csv", csv, "--resume", folder / "progres"}), "check that name");
    folder.write("games.csv", folder.read("games.csv") + "my own total,3\r\n");
    expect_refusal(study("6", {"--csv", csv, "--resume", progress}), "has been changed");

    expect_done(study("6", {"--csv", csv, "--resume", progress, "--force"}));
    expect_done(study("6", {"--csv", other}));
    EXPECT_EQ(folder.read("games.csv"), folder.read("other.csv"));
}

TEST_F(Files, ATableHasAByteOrderMarkAndValuesAsTheyWereAsked) {
    folder.write("parent.toml", "extends = 'hex-skirmish'\n[options.weather]\nvalues = ['NA', 'rain']\n");
    const Finished piped = run_vedette(study("1", {"--vary", "weather=NA,rain", "--csv", "/dev/stdout"}));
    EXPECT_THAT(piped.out, testing::StartsWith("\xEF\xBB\xBFrun,scenario,"));
    EXPECT_THAT(piped.out, HasSubstr(",NA\r\n"));
}

TEST_F(Files, ATableFromTheFirstReleaseGoesOnAsItBegan) {
    const std::string samples = VEDETTE_SOURCE_DIR "/tests/cli/samples/";
    fs::copy_file(samples + "format-1-table.progress", progress);
    fs::copy_file(samples + "format-1-table.csv", csv);
    const std::string before = folder.read("games.csv");
    const std::string duel =
        folder.write("duel.toml", "extends = '" + samples + "duel.toml'\n[options.weather]\nvalues = ['NA', 'rain']\n");
    expect_done({"simulate", duel, "--vary", "weather=NA,rain", "--games", "3", "--csv", csv, "--resume", progress});
    const std::string after = folder.read("games.csv");
    ASSERT_THAT(after, testing::StartsWith(before));
    EXPECT_THAT(after.substr(before.size()), testing::MatchesRegex("0,duel,3,.*,na\r\n1,duel,3,.*,rain\r\n"));
}

}  // namespace
}  // namespace vedette::test
