#include "server/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace vedette::server {
namespace {

constexpr int application_id = 0x56454454;  // "VEDT"

/// The first that was released.
constexpr int first_version = 2;

/// The first makes that version, and each of the others the next. A released entry never changes.
constexpr std::array<const char*, schema_version - first_version + 1> migrations{R"(
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        setup TEXT NOT NULL,
        title TEXT NOT NULL DEFAULT '',
        host_hash TEXT NOT NULL DEFAULT ''
    );
    CREATE TABLE standings (
        game TEXT PRIMARY KEY REFERENCES games,
        computer_to_act INTEGER NOT NULL,
        notice TEXT NOT NULL,
        packed_state BLOB NOT NULL DEFAULT x''
    );
    CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        token_hash TEXT NOT NULL,
        bot TEXT NOT NULL,
        revision INTEGER NOT NULL,
        reply_hash TEXT NOT NULL,
        player TEXT NOT NULL DEFAULT '',
        stand_in TEXT NOT NULL DEFAULT '',
        orders TEXT NOT NULL DEFAULT '{}',
        PRIMARY KEY (game, number)
    );
    CREATE TABLE history (
        game TEXT NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        made TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        kind TEXT NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    CREATE TABLE accords (
        game TEXT PRIMARY KEY REFERENCES games,
        asker TEXT NOT NULL,
        asked TEXT NOT NULL,
        saves_allowed INTEGER NOT NULL,
        edit TEXT NOT NULL,
        deed TEXT NOT NULL
    );
    CREATE TABLE chat (
        game TEXT NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        made TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        seat TEXT NOT NULL,
        player TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    CREATE TABLE server (host_hash TEXT NOT NULL);
    INSERT INTO server VALUES ('');
)",
                                                                                 R"(
    CREATE TABLE outdated (game TEXT PRIMARY KEY REFERENCES games);
    INSERT INTO outdated SELECT id FROM games;
    ALTER TABLE standings ADD paused INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD void_hashes TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD stopping INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE server ADD desktop_hash TEXT NOT NULL DEFAULT '';
)"};

}  // namespace

int inspect(SQLite::Database& database) {
    if (database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0) return 0;
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (database.execAndGet("PRAGMA application_id").getInt() != application_id || version < first_version) {
        throw std::runtime_error("this is not a database of Vedette's games");
    }
    if (version > schema_version) {
        throw std::runtime_error(fmt::format(
            "a newer Vedette wrote this database (version {}; this one reads up to {})", version, schema_version));
    }
    if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
        throw std::runtime_error("the database is damaged");
    }
    return version;
}

void migrate(SQLite::Database& database, int version) {
    if (version == schema_version) return;
    // So that the file shrinks when a game is erased. The setting takes hold only in a file that is written anew.
    database.exec("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    SQLite::Transaction transaction(database);
    for (int next = std::max(version + 1, first_version); next <= schema_version; ++next)
        database.exec(migrations.at(next - first_version));
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, schema_version));
    transaction.commit();
}

}  // namespace vedette::server
