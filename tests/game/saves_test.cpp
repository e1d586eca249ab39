#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::unique_ptr<Game> game_after(const std::string& scenario, std::size_t actions, std::uint64_t seed = 3) {
    auto game = open_scenario(scenario)->start(Key::from_seed(seed), Players::people);
    play_on(*game, "random", actions);
    return game;
}

/// Samples are never written again: what users stored with a release must open in every later one.
std::vector<std::filesystem::path> samples(const std::string& prefix) {
    std::vector<std::filesystem::path> paths;
    for (const auto& file : std::filesystem::directory_iterator(fixture("samples"))) {
        if (file.path().filename().string().starts_with(prefix)) paths.push_back(file);
    }
    return paths;
}

void expect_plays_to_its_end(Game& game) {
    play_on(game, "random", 20'000);
    ASSERT_TRUE(game.result());
    EXPECT_NE(game.result()->outcome, Outcome::unfinished);
    EXPECT_EQ(game.fault(), std::nullopt);
}

TEST(Samples, ASaveOfEveryVersionOpensWholeAndPlaysToItsEnd) {
    for (int version = 1; version <= save_version; ++version) {
        const auto paths = samples("save-" + std::to_string(version) + "-");
        EXPECT_FALSE(paths.empty()) << "there is no sample of version " << version;
        for (const auto& path : paths) {
            const Json stored = Json::parse(read_file(path, SIZE_MAX));
            const auto game = read_save(path);
            const Json again = save_game(*game);
            // Later versions may add fields, but none may lose or alter one.
            for (const char* part : {"position", "counters", "key", "history", "options"}) {
                for (const Json& change : Json::diff(stored.at(part), again.at(part))) {
                    EXPECT_EQ(change.at("op"), "add") << path << " " << change;
                }
            }
            EXPECT_FALSE(game->result());
            expect_plays_to_its_end(*game);
        }
    }
}

TEST(Samples, AScenarioOfEveryFormatPlaysToItsEnd) {
    const auto paths = samples("scenario-");
    EXPECT_FALSE(paths.empty());
    for (const auto& path : paths) {
        EXPECT_NO_THROW(check_scenario(path));
        expect_plays_to_its_end(*game_after(path, 0));
    }
}

TEST(UnknownScenario, BaseFilesAreOfferedOnlyToExtend) {
    EXPECT_THAT([] { open_scenario("waterloo"); },
                ThrowsMessage<BadFile>(testing::AllOf(HasSubstr("friedland-1"), testing::Not(HasSubstr("-base")))));
    const TempFolder folder;
    EXPECT_THAT([&] { open_scenario(folder.write("mine.toml", "extends = 'waterloo'")); },
                ThrowsMessage<BadFile>(HasSubstr("area-base")));
}

TEST(Saves, ANewerVersionIsRefusedAndLeftAlone) {
    const TempFolder folder;
    const std::string bytes = Json{{"format", "vedette-save"}, {"version", save_version + 1}}.dump();
    const std::string path = folder.write("new.json", bytes);
    EXPECT_THAT([&] { read_save(path); },
                ThrowsMessage<BadFile>(HasSubstr("new.json: this game was saved by a newer")));
    EXPECT_EQ(folder.read("new.json"), bytes);
}

TEST(Saves, ResavingInAnEditorChangesNothing) {
    const TempFolder folder;
    const Json save = save_game(*game_after("hex-skirmish", 20));
    std::string bytes = "\xEF\xBB\xBF";
    for (const char letter : save.dump(1)) bytes += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(save_game(*read_save(folder.write("game.json", bytes))), save);
}

TEST(Saves, AFailedWriteIsAnErrorAndLeavesNothingBehind) {
    const TempFolder folder;
    const auto game = game_after("hex-skirmish", 0);
    EXPECT_THAT([&] { write_save(folder / "no/game.json", *game); }, ThrowsMessage<BadFile>(HasSubstr("no/game.json")));
    EXPECT_THROW(write_save(folder.path(), *game), BadFile);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Saves, AChangedScenarioFileDoesNotChangeALoadedGame) {
    const TempFolder folder;
    const auto game = game_after(folder.write("mine.toml", "extends = 'hex-skirmish'\n"), 40);
    write_save(folder / "game.json", *game);
    folder.write("mine.toml", "extends = 'berezina'\nunit-types.french-line.move = 3\n");
    const auto loaded = read_save(folder / "game.json");
    play_on(*game, "random", 100);
    play_on(*loaded, "random", 100);
    EXPECT_EQ(save_game(*loaded), save_game(*game));
}

TEST(Saves, AHistoryThatTheRulesNowForbidStillLoadsButDoesNotVerify) {
    const auto game = game_after("hex-skirmish", 40);
    Json save = save_game(*game);
    save["history"][0]["action"] = "demolish";
    const auto loaded = load_game(save);
    EXPECT_EQ(parsed(loaded->view(Viewer::umpire)), parsed(game->view(Viewer::umpire)));
    EXPECT_THAT([&] { verify_game(*loaded); },
                ThrowsMessage<BadFile>(HasSubstr("action 1, \"demolish\", is not legal")));
}

TEST(Verify, CatchesOneChangedDie) {
    const Json save = save_game(*game_after("berezina-standard", 150));
    EXPECT_NO_THROW(verify_game(*load_game(save)));
    const auto expect_caught = [&](const std::string& record, const std::string& message) {
        Json forged = save;
        Json& die = forged.at(Json::json_pointer(record + "/dice/0"));
        die = (die.get<int>() % 6) + 1;
        EXPECT_THAT([&] { verify_game(*load_game(forged)); }, ThrowsMessage<BadFile>(HasSubstr(message)));
    };
    expect_caught("/opening", "the opening dice");
    const Json& history = save.at("history");
    const auto rolled = std::ranges::find_if(history, [](const Json& record) { return !record.at("dice").empty(); });
    ASSERT_NE(rolled, history.end());
    const auto index = rolled - history.begin();
    expect_caught("/history/" + std::to_string(index), "the dice of action " + std::to_string(index + 1));
}

TEST(Verify, CatchesAChangedPositionOrCounter) {
    for (const char* field : {"/position/first/banners", "/counters/rolls"}) {
        Json save = save_game(*game_after("hex-skirmish", 10));
        Json& number = save.at(Json::json_pointer(field));
        number = number.get<int>() + 1;
        EXPECT_THAT([&] { verify_game(*load_game(save)); }, ThrowsMessage<BadFile>(HasSubstr("does not lead to")));
    }
}

TEST(OddText, SurvivesScenarioLogSaveAndExport) {
    const std::string odd = R"(18" Bérézina Кутузов <b> =1+1 {} {0} %s \n)";
    const TempFolder folder;
    std::string text = "extends = 'hex-skirmish'\n";
    for (const char* key : {"title", "places.g5", "army.french.title", "army.french.leaders.f8", "objectives.mill.name",
                            "unit-types.french-line.label", "terrain.clear.label"}) {
        text += std::string(key) + " = '" + odd + "'\n";
    }
    const std::string exported = folder.write("exported.toml", export_scenario(folder.write("Бой 18\".toml", text)));
    for (const std::string& path : {folder / "Бой 18\".toml", exported}) {
        write_save(folder / "game.json", *game_after(path, 150));
        const auto game = read_save(folder / "game.json");
        EXPECT_EQ(game->info().title, odd);
        std::string log;
        for (const Json& entry : log_of(*game, Viewer::spectator, 0, SIZE_MAX)) log += entry.value("text", "");
        EXPECT_THAT(log, HasSubstr("Turn 1: the " + odd));
        const std::string quoted = Json(odd).dump();
        EXPECT_THAT(parsed(game->view(Viewer::first)).at("board").dump(), HasSubstr(quoted));
    }
}

}  // namespace
}  // namespace vedette::test
