#include "formats/errors.hpp"
#include "server/helpers.hpp"

namespace vedette::server {
namespace {

using Storage = Routes;

Json all_replies(Sitting& game) {
    return {game.reply("french"), game.reply("russian"), game.reply("spectator")};
}

std::string refusal_to_open(const TempFolder& folder) {
    const std::string before = folder.read("games.sqlite");
    try {
        const Store store(folder.path());
    } catch (const BadFile& error) {
        EXPECT_TRUE(folder.read("games.sqlite") == before);
        return error.what();
    }
    return "it opened";
}

TEST_F(Storage, RestartsChangeNeitherRepliesNorRevisionsNorDice) {
    Sitting steady(sender());
    restart();  // The next game has the same seed.
    Sitting interrupted(sender());
    for (int step = 0; step < 30; ++step) steady.step();
    for (int step = 0; step < 30; ++step) {
        ASSERT_EQ(interrupted.step().status, 200);
        if (step % 4 == 0) restart();
    }
    EXPECT_EQ(all_replies(interrupted), all_replies(steady));
}

TEST_F(Storage, AnUndoIsAppendedAndSurvivesARestart) {
    Sitting game(sender());
    Json before;
    Json after;
    int steps = 0;
    for (; steps == 0 || after.at("view").at("can_undo") == false; ++steps) {
        before = game.reply(game.to_act());
        after = game.step().body;
    }
    const std::string seat = after.at("seat");
    restart();
    const Json undone = game.post(seat, "/undo", {{"revision", after.at("revision")}}).body;
    EXPECT_EQ(undone.at("view"), before.at("view"));
    EXPECT_GT(undone.at("revision"), after.at("revision"));
    restart();
    EXPECT_EQ(game.reply(seat), undone);
    EXPECT_EQ(database_in(data).execAndGet("SELECT count(*) FROM history").getInt(), steps + 1);
}

TEST_F(Storage, AFailedWriteIsAnErrorAndLeavesTheGameAsItWas) {
    Sitting game(sender());
    game.step();
    const Json before = all_replies(game);
    database_in(data).exec("CREATE TRIGGER full BEFORE INSERT ON history BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    const Answer failed = game.step();
    EXPECT_EQ(failed.status, 503);
    EXPECT_THAT(failed.body.dump(), HasSubstr("disk full"));
    EXPECT_EQ(all_replies(game), before);

    database_in(data).exec("DROP TRIGGER full");
    EXPECT_EQ(game.step().status, 200);
}

TEST_F(Storage, OneGamesFailedWritesDoNotFailThoseThatShareTheirTurnAtTheDisk) {
    std::vector<Sitting> games;
    games.reserve(6);
    for (int number = 0; number < 6; ++number) games.emplace_back(sender());
    const std::string cursed = games[0].path.substr(games[0].path.rfind('/') + 1);
    database_in(data).exec("CREATE TRIGGER curse BEFORE INSERT ON history WHEN NEW.game = '" + cursed +
                           "' BEGIN SELECT raise(ABORT, 'no room'); END");
    std::vector<std::jthread> players;
    players.reserve(games.size());
    for (Sitting& game : games) {
        players.emplace_back([&] {
            for (int step = 0; step < 10; ++step) EXPECT_EQ(game.step().status, &game == games.data() ? 503 : 200);
        });
    }
    players.clear();
    EXPECT_EQ(database_in(data).execAndGet("SELECT count(*) FROM history").getInt(), 50);
}

TEST_F(Storage, TheComputerTakesUpItsGamesAfterARestartUnasked) {
    const auto moves = [&] { return database_in(data).execAndGet("SELECT count(*) FROM history").getInt(); };
    database_in(data).exec("CREATE TRIGGER full BEFORE INSERT ON history BEGIN SELECT RAISE(FAIL, 'disk full'); END");
    const Sitting game(sender(),
                       Json{{"scenario", "hex-skirmish"}, {"bots", {{"french", "random"}, {"russian", "random"}}}});
    site.reset();
    database_in(data).exec("DROP TRIGGER full");
    ASSERT_EQ(moves(), 0);
    restart();
    EXPECT_TRUE(eventually([&] { return moves() > 3; }));
}

TEST_F(Storage, TokensAreNotStored) {
    const Sitting game(sender());
    site.reset();
    const std::string bytes = data.read("games.sqlite");
    ASSERT_NE(bytes.find(game.path.substr(game.path.rfind('/') + 1)), std::string::npos);
    for (const auto& [seat, token] : game.tokens) EXPECT_EQ(bytes.find(token), std::string::npos) << seat;
}

TEST_F(Storage, ADamagedGameHarmsNoOther) {
    Sitting damaged(sender());
    site.reset();
    database_in(data).exec("UPDATE standings SET packed_state = substr(packed_state, 1, 100)");
    restart();
    EXPECT_EQ(damaged.get("french").status, 500);
    EXPECT_EQ(Sitting(sender()).step().status, 200);
}

TEST_F(Storage, ASecondServerOnTheSameFolderIsRefused) {
    EXPECT_THAT(refusal_to_open(data), HasSubstr("another Vedette"));
}

TEST_F(Storage, ANewerDatabaseIsRefusedAndLeftAlone) {
    site.reset();
    database_in(data).exec("PRAGMA user_version = 99");
    EXPECT_THAT(refusal_to_open(data), HasSubstr("a newer Vedette"));
}

TEST_F(Storage, ADamagedOrForeignDatabaseIsRefusedAndLeftAlone) {
    const Sitting game(sender());
    site.reset();
    std::string bytes = data.read("games.sqlite");
    data.write("games.sqlite", bytes.replace(8192, 8192, 8192, 'x'));
    EXPECT_THAT(refusal_to_open(data), HasSubstr("left as it is"));
    data.write("games.sqlite", "Dear Josephine,\n");
    EXPECT_THAT(refusal_to_open(data), HasSubstr("not a database"));
    data.write("games.sqlite", "");
    database_in(data).exec("CREATE TABLE recipes (name)");
    EXPECT_THAT(refusal_to_open(data), HasSubstr("not a database of Vedette's"));
}

constexpr auto copy_over = std::filesystem::copy_options::overwrite_existing | std::filesystem::copy_options::recursive;

/// The folder of a database that a server of that schema wrote, beside the tokens and turn of its one game.
std::filesystem::path sample_folder(int version) {
    return std::filesystem::path(VEDETTE_SOURCE_DIR) / "tests/server/samples" / ("version-" + std::to_string(version));
}

TEST_F(Storage, TheSampleOfEachVersionOpensWholeAndPlaysOn) {
    for (int version = 1; version <= schema_version; ++version) {
        Sitting game(sender());
        site.reset();
        std::filesystem::copy(sample_folder(version), data.path(), copy_over);
        restart();
        const Json kept = Json::parse(data.read("game.json"));
        game.path = kept.at("path");
        game.tokens = kept.at("tokens");

        const Json reply = game.reply("french");
        EXPECT_EQ(reply.at("turn"), kept.at("turn"));
        EXPECT_GE(reply.at("revision"), kept.at("revision"));
        EXPECT_EQ(game.get("french", "/log").body.at("entries").size(), kept.at("log_entries"));
        for (int step = 0; step < 20; ++step) ASSERT_EQ(game.step().status, 200) << "version " << version;
    }
}

// Run by hand, with --gtest_also_run_disabled_tests, to make the sample of a version that is not yet released.
TEST_F(Storage, DISABLED_WriteTheSample) {
    Sitting game(sender());
    for (int step = 0; step < 25; ++step) {
        const Json reply = game.step().body;
        if (step % 3 != 0 || reply.at("view").at("can_undo") == false) continue;
        game.post(reply.at("seat"), "/undo", {{"revision", reply.at("revision")}});
    }
    const Json reply = game.reply("french");
    const Json kept{{"path", game.path},
                    {"tokens", game.tokens},
                    {"turn", reply.at("turn")},
                    {"revision", reply.at("revision")},
                    {"log_entries", game.get("french", "/log").body.at("entries").size()}};
    data.write("game.json", kept.dump(2) + '\n');
    site.reset();
    ASSERT_GT(database_in(data).execAndGet("SELECT count(*) FROM history WHERE kind = 'undo'").getInt(), 0);
    std::filesystem::remove(data / "server.lock");
    std::filesystem::create_directories(sample_folder(schema_version));
    std::filesystem::copy(data.path(), sample_folder(schema_version), copy_over);
}

}  // namespace
}  // namespace vedette::server
