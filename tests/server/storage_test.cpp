#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>

#include "formats/errors.hpp"
#include "game/packing.hpp"
#include "server/helpers.hpp"

namespace {

std::atomic<int> syncs_to_fail;

}  // namespace

/// In place of the C library's, which SQLite calls.
extern "C" int fdatasync(int descriptor) {  // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (syncs_to_fail == 0) return static_cast<int>(syscall(SYS_fdatasync, descriptor));
    --syncs_to_fail;
    errno = EIO;
    return -1;
}

namespace vedette::server {
namespace {

using Storage = OnDisk;
using service::HostToken;

Json all_replies(Sitting& game) {
    return {game.reply("french"), game.reply("russian"), game.reply("spectator")};
}

std::string refusal_to_open(const TempFolder& folder) {
    const std::string before = folder.read("games.sqlite");
    try {
        const SqliteStorage store(folder.path());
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
    settings.service.new_host_link = settings.service.opens_browser = true;
    restart();
    Sitting game(sender());
    game.tokens.insert({{"game's host", game.host},
                        {"link", site->service().host.new_token},
                        {"desktop", site->service().host.desktop_token}});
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

TEST_F(Storage, NoFlippedBitGivesAnotherPosition) {
    Sitting game(sender());
    game.step();
    site.reset();
    for (const char* sql : {"SELECT packed_state FROM standings", "SELECT record FROM history"}) {
        const std::string bytes = database_in(data).execAndGet(sql).getString();
        const std::string text = unpacked(bytes);
        int refused = 0;
        for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
            std::string flipped = bytes;
            flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ (1U << (bit % 8)));
            try {
                ASSERT_TRUE(unpacked(flipped) == text) << bit;
            } catch (const std::runtime_error&) {
                ++refused;
            }
        }
        EXPECT_GT(refused, 7 * bytes.size());
    }
}

TEST_F(Storage, AMoveThatWasRefusedForAFailedSyncIsNotThereAfterACrash) {
    Sitting game(sender());
    game.step();
    const auto moves_after_a_crash = [&] {
        const TempFolder copy;
        for (const char* file : {"games.sqlite", "games.sqlite-wal"}) copy.write(file, data.read(file));
        return database_in(copy).execAndGet("SELECT count(*) FROM history").getInt();
    };
    const std::string seat = game.to_act();
    const Json move = game.first_move(seat);
    syncs_to_fail = 1;
    EXPECT_EQ(game.post(seat, "/actions", move).status, 503);
    EXPECT_EQ(moves_after_a_crash(), 1);
    EXPECT_EQ(game.post(seat, "/actions", move).status, 200);
    EXPECT_EQ(moves_after_a_crash(), 2);
}

TEST_F(Storage, ADiskThatWillNotEvenCancelAWriteIsNotSaidToBeUnchanged) {
    site.reset();
    SqliteStorage store(data.path());
    store.set_token_hash(HostToken::link, "first");
    syncs_to_fail = 100;
    EXPECT_THROW(store.set_token_hash(HostToken::link, "second"), service::StorageUnsure);
    syncs_to_fail = 0;
}

TEST_F(Storage, TheFilesAreTheirOwnersAloneWhateverTheFolder) {
    namespace fs = std::filesystem;
    const auto expect_private = [&] {
        const Sitting game(sender());
        for (const char* file : {"games.sqlite", "games.sqlite-wal", "games.sqlite-shm"})
            EXPECT_EQ(fs::status(data / file).permissions(), fs::perms{0600}) << file;
        site.reset();
    };
    site.reset();
    fs::remove(data / "games.sqlite");
    fs::permissions(data.path(), fs::perms{0755});
    restart();
    expect_private();
    fs::permissions(data / "games.sqlite", fs::perms{0644});
    fs::permissions(data.write("games.sqlite-shm", ""), fs::perms{0444});
    restart();
    expect_private();
}

TEST_F(Storage, AReadOnlyDatabaseIsRefusedAndLeavesNothingBesideIt) {
    site.reset();
    std::filesystem::permissions(data / "games.sqlite", std::filesystem::perms::owner_read);
    EXPECT_THAT(refusal_to_open(data), HasSubstr("read-only"));
    EXPECT_FALSE(std::filesystem::exists(data / "games.sqlite-shm"));
}

TEST_F(Storage, AnErasedGameGivesBackItsSpaceAndLeavesNoTrace) {
    const Sitting game(sender(), Json{{"scenario", "friedland-3"}, {"players", {{"french", "Marshal Lannes"}}}});
    site.reset();
    const std::string before = data.read("games.sqlite");
    ASSERT_THAT(before, HasSubstr("Marshal Lannes"));
    SqliteStorage(data.path()).erase(game.path.substr(game.path.rfind('/') + 1));
    EXPECT_LT(data.read("games.sqlite").size(), before.size());
    EXPECT_EQ(data.read("games.sqlite").find("Marshal Lannes"), std::string::npos);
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
    for (int version = 2; version <= schema_version; ++version) {
        Sitting game(sender());
        site.reset();
        std::filesystem::copy(sample_folder(version), data.path(), copy_over);
        restart();
        // Before anybody asks for it.
        EXPECT_TRUE(
            eventually([&] { return database_in(data).execAndGet("SELECT count(*) FROM outdated").getInt() == 0; }));
        const Json kept = Json::parse(data.read("game.json"));
        game.path = kept.at("path");
        game.tokens = kept.at("tokens");

        const Json reply = game.reply("french");
        EXPECT_EQ(reply.at("turn"), kept.at("turn"));
        EXPECT_GE(reply.at("revision"), kept.at("revision"));
        EXPECT_EQ(game.get("french", "/log").body.at("entries").size(), kept.at("log_entries"));
        const Json frame = game.post("french", "/replay", {{"step", 1}}).body;
        EXPECT_EQ(frame.at("turns").back().at("turn"), kept.at("turn"));
        EXPECT_FALSE(frame.contains("notice"));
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
