#include "server/schema.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <array>

#include "game/packing.hpp"

namespace vedette::server {
namespace {

constexpr int application_id = 0x56454454;  // "VEDT"

/// Entry n takes the schema from version n to n + 1. A released entry never changes.
constexpr std::array<const char*, schema_version> migrations{R"(
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        setup TEXT NOT NULL
    );
    CREATE TABLE standings (
        game TEXT PRIMARY KEY REFERENCES games,
        computer_to_act INTEGER NOT NULL,
        notice TEXT NOT NULL,
        state TEXT NOT NULL
    );
    CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        token_hash TEXT NOT NULL,
        bot TEXT NOT NULL,
        revision INTEGER NOT NULL,
        reply_hash TEXT NOT NULL,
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
)",
                                                             R"(
    ALTER TABLE games ADD title TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD host_hash TEXT NOT NULL DEFAULT '';
    UPDATE games SET title = coalesce(json_extract(setup, '$.scenario.title'), '') WHERE json_valid(setup);
    ALTER TABLE standings ADD packed_state BLOB NOT NULL DEFAULT x'';
    UPDATE standings SET packed_state = packed(state);
    ALTER TABLE standings DROP state;
    ALTER TABLE seats ADD player TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD stand_in TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD orders TEXT NOT NULL DEFAULT '{}';
    CREATE TABLE accords (
        game TEXT PRIMARY KEY REFERENCES games,
        asker TEXT NOT NULL,
        asked TEXT NOT NULL,
        saves_allowed INTEGER NOT NULL,
        edit TEXT NOT NULL,
        deed TEXT NOT NULL
    );
    INSERT INTO accords SELECT id, '', '', 0, '', '' FROM games;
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
    ALTER TABLE server ADD desktop_hash TEXT NOT NULL DEFAULT '';
)"};

/// packed(), for a migration to call.
void pack_column(sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    try {
        const auto* text = static_cast<const char*>(sqlite3_value_blob(values[0]));
        const std::string bytes = packed({text, static_cast<std::size_t>(sqlite3_value_bytes(values[0]))});
        sqlite3_result_blob64(context, bytes.data(), bytes.size(), SQLITE_TRANSIENT);
    } catch (const std::exception& error) {
        sqlite3_result_error(context, error.what(), -1);
    }
}

}  // namespace

int inspect(SQLite::Database& database) {
    if (database.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0) return 0;
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (database.execAndGet("PRAGMA application_id").getInt() != application_id || version < 1) {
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
    database.createFunction("packed", 1, true, nullptr, pack_column);
    SQLite::Transaction transaction(database);
    for (; version < schema_version; ++version) database.exec(migrations.at(version));
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version));
    transaction.commit();
}

}  // namespace vedette::server
