#include "server/store.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "formats/errors.hpp"

namespace vedette::server {
namespace {

namespace fs = std::filesystem;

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
)"};

/// Two servers on one database would each hold their own idea of a game.
std::FILE* lock_folder(const fs::path& folder) {
    std::error_code error;
    // The database holds every hand and the key to every die.
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    std::FILE* file = error ? nullptr : std::fopen((folder / "server.lock").c_str(), "ae");
    if (file == nullptr) {
        if (!error) error.assign(errno, std::generic_category());
        throw BadFile(fmt::format("{}: cannot keep games there: {}", folder.string(), error.message()));
    }
    if (flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return file;
    std::fclose(file);
    throw BadFile(fmt::format("{}: another Vedette is using this folder. Stop it, or choose another with --data",
                              folder.string()));
}

/// Reads only. Gives the schema's version, 0 for an empty database.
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
    SQLite::Transaction transaction(database);
    for (; version < schema_version; ++version) database.exec(migrations.at(version));
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version));
    transaction.commit();
}

template <class... Values>
SQLite::Statement statement(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement prepared(database, sql);
    int index = 0;
    (prepared.bind(++index, values), ...);
    return prepared;
}

void write_standing(SQLite::Database& database, const std::string& id, const Standing& standing) {
    statement(database, "REPLACE INTO standings VALUES (?, ?, ?, ?)", id, static_cast<int>(standing.computer_to_act),
              standing.notice, standing.state)
        .exec();
    int number = 0;
    for (const Seat& seat : standing.seats) {
        statement(database, "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", id, number++, seat.name, seat.token_hash,
                  seat.bot, static_cast<std::int64_t>(seat.revision), seat.reply_hash)
            .exec();
    }
}

std::vector<Seat> read_seats(SQLite::Database& database, const std::string& id) {
    std::vector<Seat> seats;
    auto row = statement(
        database, "SELECT name, token_hash, bot, revision, reply_hash FROM seats WHERE game = ? ORDER BY number", id);
    while (row.executeStep()) {
        seats.push_back({.name = row.getColumn(0).getString(),
                         .token_hash = row.getColumn(1).getString(),
                         .bot = row.getColumn(2).getString(),
                         .revision = static_cast<std::uint64_t>(row.getColumn(3).getInt64()),
                         .reply_hash = row.getColumn(4).getString()});
    }
    return seats;
}

std::vector<std::string> read_history(SQLite::Database& database, const std::string& id) {
    std::vector<std::string> records;
    auto row = statement(database, "SELECT kind, record FROM history WHERE game = ? ORDER BY number", id);
    while (row.executeStep()) {
        if (row.getColumn(0).getString() != "undo") {
            records.push_back(row.getColumn(1).getString());
        } else if (records.empty()) {
            throw StoreFailed("the game's history is damaged");
        } else {
            records.pop_back();
        }
    }
    return records;
}

}  // namespace

Store::Store(const fs::path& folder) : folder_lock_(lock_folder(folder), std::fclose) {
    const fs::path file = folder / "games.sqlite";
    try {
        constexpr int busy_milliseconds = 2000;
        database_ = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                       busy_milliseconds);
        const int version = inspect(*database_);
        database_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        migrate(*database_, version);
    } catch (const std::runtime_error& error) {
        throw BadFile(
            fmt::format("{}: {}. It was left as it is; --data chooses another folder", file.string(), error.what()));
    }
}

Store::~Store() = default;

template <class Work>
auto Store::with_database(Work work) {
    const std::scoped_lock lock(mutex_);
    try {
        return work(*database_);
    } catch (const SQLite::Exception& error) {
        throw StoreFailed(error.what());
    }
}

void Store::create(const std::string& id, const std::string& setup, const Standing& standing) {
    with_database([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database);
        statement(database, "INSERT INTO games (id, setup) VALUES (?, ?)", id, setup).exec();
        write_standing(database, id, standing);
        transaction.commit();
    });
}

void Store::update(const std::string& id, const Standing& standing, const std::optional<Entry>& entry) {
    with_database([&](SQLite::Database& database) {
        SQLite::Transaction transaction(database);
        write_standing(database, id, standing);
        if (entry) {
            statement(database,
                      "INSERT INTO history (game, number, kind, record) "
                      "SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3 FROM history WHERE game = ?1",
                      id, entry->kind == Entry::Kind::undo ? "undo" : "action", entry->record)
                .exec();
        }
        transaction.commit();
    });
}

std::vector<Seat> Store::seats(const std::string& id) {
    return with_database([&](SQLite::Database& database) { return read_seats(database, id); });
}

StoredGame Store::load(const std::string& id) {
    return with_database([&](SQLite::Database& database) {
        auto row = statement(
            database,
            "SELECT setup, state, notice, computer_to_act FROM games JOIN standings ON game = id WHERE id = ?", id);
        if (!row.executeStep()) throw StoreFailed("the game is missing from the database");
        return StoredGame{.setup = row.getColumn(0).getString(),
                          .standing = {.state = row.getColumn(1).getString(),
                                       .notice = row.getColumn(2).getString(),
                                       .computer_to_act = row.getColumn(3).getInt() != 0,
                                       .seats = read_seats(database, id)},
                          .history = read_history(database, id)};
    });
}

std::vector<std::string> Store::awaiting_computer() {
    return with_database([](SQLite::Database& database) {
        std::vector<std::string> ids;
        auto row = statement(database, "SELECT game FROM standings WHERE computer_to_act");
        while (row.executeStep()) ids.push_back(row.getColumn(0).getString());
        return ids;
    });
}

}  // namespace vedette::server
