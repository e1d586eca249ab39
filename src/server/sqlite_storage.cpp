#include "server/sqlite_storage.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "formats/errors.hpp"
#include "game/packing.hpp"
#include "server/data_folder.hpp"
#include "server/statements.hpp"
#include "server/upgrade.hpp"
#include "service/log_error.hpp"

namespace vedette::server {
namespace {

namespace fs = std::filesystem;
using service::Agreement, service::HistoryRow, service::log_error, service::Seat, service::StorageFailed,
    service::StorageUnsure;

void write_agreement(Statements& statements, const std::string& id, const Agreement& agreement) {
    statements.run("REPLACE INTO accords VALUES (?, ?, ?, ?, ?, ?)", id, agreement.asker, agreement.asked,
                   static_cast<int>(agreement.saves_allowed), agreement.edit, agreement.deed);
}

void write_seats(Statements& statements, const std::string& id, const std::vector<Seat>& before,
                 const std::vector<Seat>& seats) {
    for (std::size_t number = 0; number < seats.size(); ++number) {
        const Seat& seat = seats[number];
        if (!before.empty() && before[number] == seat) continue;
        statements.run(
            "INSERT INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
            "ON CONFLICT (game, number) DO UPDATE "
            "SET token_hash = ?4, revision = ?6, reply_hash = ?7, player = ?8, stand_in = ?9, orders = ?10, "
            "void_hashes = ?11, stopping = ?12",
            id, static_cast<int>(number), seat.name, seat.token_hash, seat.bot,
            static_cast<std::int64_t>(seat.revision), seat.reply_hash, seat.player, seat.stand_in,
            JsonText(seat.orders).text(), seat.void_hashes, static_cast<int>(seat.stopping));
    }
}

void append(Statements& statements, const std::string& id, const HistoryRow& entry) {
    statements.run(
        "INSERT INTO history (game, number, kind, record) "
        "SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3 FROM history WHERE game = ?1",
        id, entry.kind == HistoryRow::Kind::undo ? "undo" : "action", Blob{packed(entry.record)});
}

std::vector<Seat> read_seats(SQLite::Database& database, const std::string& id) {
    std::vector<Seat> seats;
    auto row =
        statement(database,
                  "SELECT name, token_hash, bot, revision, reply_hash, player, stand_in, orders, void_hashes, stopping "
                  "FROM seats WHERE game = ? ORDER BY number",
                  id);
    while (row.executeStep()) {
        seats.push_back({.name = row.getColumn(0).getString(),
                         .token_hash = row.getColumn(1).getString(),
                         .bot = row.getColumn(2).getString(),
                         .revision = static_cast<std::uint64_t>(row.getColumn(3).getInt64()),
                         .reply_hash = row.getColumn(4).getString(),
                         .player = row.getColumn(5).getString(),
                         .stand_in = row.getColumn(6).getString(),
                         .orders = Json::parse(row.getColumn(7).getString()),
                         .void_hashes = row.getColumn(8).getString(),
                         .stopping = row.getColumn(9).getInt() != 0});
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
            throw StorageFailed("the game's history is damaged");
        } else {
            records.pop_back();
        }
    }
    return records;
}

bool is_outdated(SQLite::Database& database, const std::string& id) {
    return statement(database, "SELECT 1 FROM outdated WHERE game = ?", id).executeStep();
}

std::optional<OutdatedGame> read_outdated(SQLite::Database& database, const std::string& id) {
    auto row = statement(
        database,
        "SELECT setup, packed_state FROM outdated JOIN standings USING (game) JOIN games ON game = id WHERE id = ?",
        id);
    if (!row.executeStep()) return std::nullopt;
    OutdatedGame game{row.getColumn(0).getString(), unpacked(row.getColumn(1).getString())};
    auto rows =
        statement(database, "SELECT number, kind = 'undo', record FROM history WHERE game = ? ORDER BY number", id);
    while (rows.executeStep())
        game.history.push_back(
            {rows.getColumn(0).getInt64(), rows.getColumn(1).getInt() != 0, rows.getColumn(2).getString()});
    return game;
}

}  // namespace

SqliteStorage::SqliteStorage(const fs::path& folder) : folder_lock_(lock_folder(folder), std::fclose) {
    const fs::path file = folder / "games.sqlite";
    try {
        secure_database(file);
        constexpr int busy_milliseconds = 2000;
        database_ = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                       busy_milliseconds);
        const int version = inspect(*database_);
        database_->exec(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = "
            "ON");
        // Every move waits for a checkpoint, so many short ones are better than SQLite's few of 1,000 pages.
        database_->exec("PRAGMA wal_autocheckpoint = 200");
        migrate(*database_, version);
    } catch (const std::runtime_error& error) {
        throw BadFile(
            fmt::format("{}: {}. It was left as it is; --data chooses another folder", file.string(), error.what()));
    }
    statements_ = std::make_unique<Statements>(*database_);
    writer_ = std::jthread([this](const std::stop_token& stop) { keep_writing(stop); });
    upgrader_ = std::jthread([this](const std::stop_token& stop) { upgrade_all(stop); });
}

SqliteStorage::~SqliteStorage() = default;

template <class Work>
auto SqliteStorage::with_database(Work work) {
    const std::scoped_lock lock(mutex_);
    try {
        return work(*database_);
    } catch (const SQLite::Exception& error) {
        throw StorageFailed(error.what());
    }
}

/// One thread writes for all, so that no move waits behind a thread of low priority.
void SqliteStorage::write(const std::function<void(Statements&)>& work) {
    std::unique_lock lock(queue_mutex_);
    std::future<void> done = queue_.emplace_back(Write{&work}).done.get_future();
    lock.unlock();
    queued_.notify_one();
    done.get();
}

/// Waiting for the disk is most of the cost of a write, so those that arrive meanwhile share the next wait.
void SqliteStorage::keep_writing(const std::stop_token& stop) {
    std::unique_lock lock(queue_mutex_);
    while (queued_.wait(lock, stop, [&] { return !queue_.empty(); })) {
        std::vector<Write> writes = std::exchange(queue_, {});
        lock.unlock();
        write_together(writes);
        lock.lock();
    }
}

void SqliteStorage::write_together(std::span<Write> writes) {
    try {
        commit(writes);
        for (Write& each : writes) each.done.set_value();
    } catch (const std::exception&) {
        if (writes.size() == 1) return writes[0].done.set_exception(std::current_exception());
        // One game's trouble must not fail another's move.
        for (Write& each : writes) write_together({&each, 1});
    }
}

void SqliteStorage::commit(std::span<const Write> writes) {
    with_database([&](SQLite::Database& database) {
        try {
            SQLite::Transaction transaction(database);
            for (const Write& each : writes) (*each.work)(*statements_);
            transaction.commit();
        } catch (const SQLite::Exception& error) {
            if (error.getExtendedErrorCode() != SQLITE_IOERR_FSYNC) throw;
            // The transaction is whole in the log, where a restart would find it. The next one is written over it.
            if (database.tryExec(fmt::format("PRAGMA user_version = {}", schema_version)) != SQLITE_OK)
                throw StorageUnsure(error.what());
            throw;
        }
    });
}

void SqliteStorage::upgrade(const std::string& id) {
    if (!with_database([&](SQLite::Database& database) { return is_outdated(database, id); })) return;
    const std::scoped_lock lock(upgrade_mutex_);
    auto game = with_database([&](SQLite::Database& database) { return read_outdated(database, id); });
    if (!game) return;
    add_positions(*game);
    game->setup = packed(game->setup);
    game->state = packed(game->state);
    for (OutdatedGame::Row& row : game->history) row.record = packed(row.record);
    write([&](Statements& statements) {
        statements.run("UPDATE games SET setup = ? WHERE id = ?", Blob{game->setup}, id);
        statements.run("UPDATE standings SET packed_state = ? WHERE game = ?", Blob{game->state}, id);
        for (const OutdatedGame::Row& row : game->history)
            statements.run("UPDATE history SET record = ? WHERE game = ? AND number = ?", Blob{row.record}, id,
                           row.number);
        statements.run("DELETE FROM outdated WHERE game = ?", id);
    });
}

/// Even a game that nobody opens must have its positions before a later release corrects another rule.
void SqliteStorage::upgrade_all(const std::stop_token& stop) {
    for (std::string id; !stop.stop_requested();) {
        try {
            id = with_database([&](SQLite::Database& database) {
                auto row = statement(database, "SELECT game FROM outdated WHERE game > ? ORDER BY game LIMIT 1", id);
                return row.executeStep() ? row.getColumn(0).getString() : "";
            });
            if (id.empty()) return;
            upgrade(id);
        } catch (const StorageFailed& error) {
            return log_error(fmt::format("older games could not be brought up to date: {}", error.what()));
        } catch (const std::exception& error) {
            log_error(fmt::format("game {}: {}", id, error.what()));
        }
    }
}

void SqliteStorage::create(const std::string& id, const std::string& title, const std::string& host_hash,
                           const SaveParts& game, const Room& room) {
    const std::string setup = packed(game.setup);
    const std::string state = packed(game.state);
    write([&](Statements& statements) {
        statements.run("INSERT INTO games (id, setup, title, host_hash) VALUES (?, ?, ?, ?)", id, Blob{setup}, title,
                       host_hash);
        statements.run("INSERT INTO standings VALUES (?, ?, '', ?, ?)", id, static_cast<int>(room.computer_to_act),
                       Blob{state}, static_cast<int>(room.paused));
        write_agreement(statements, id, room.agreement);
        write_seats(statements, id, {}, room.seats);
        for (const std::string& record : game.history) append(statements, id, {.record = record});
    });
}

void SqliteStorage::update(const std::string& id, const Room& before, const Room& room, const Update& change) {
    const std::string state = change.state.empty() ? "" : packed(change.state);
    write([&](Statements& statements) {
        statements.run(
            "UPDATE standings SET computer_to_act = ?, notice = ?, paused = ?, "
            "packed_state = coalesce(nullif(?, x''), packed_state) WHERE game = ?",
            static_cast<int>(room.computer_to_act), room.notice, static_cast<int>(room.paused), Blob{state}, id);
        if (room.agreement != before.agreement) write_agreement(statements, id, room.agreement);
        write_seats(statements, id, before.seats, room.seats);
        for (const HistoryRow& entry : change.entries) append(statements, id, entry);
        if (const auto& line = change.line) {
            statements.run(
                "INSERT INTO chat (game, number, seat, player, text) "
                "SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 FROM chat WHERE game = ?1",
                id, line->seat, line->player, line->text);
        }
    });
}

void SqliteStorage::erase(const std::string& id) {
    write([&](Statements& statements) {
        for (const char* sql : {"DELETE FROM outdated WHERE game = ?", "DELETE FROM chat WHERE game = ?",
                                "DELETE FROM history WHERE game = ?", "DELETE FROM seats WHERE game = ?",
                                "DELETE FROM accords WHERE game = ?", "DELETE FROM standings WHERE game = ?",
                                "DELETE FROM games WHERE id = ?"})
            statements.run(sql, id);
        statements.give_back_free_pages();
    });
}

std::optional<Room> SqliteStorage::room(const std::string& id) {
    return with_database([&](SQLite::Database& database) -> std::optional<Room> {
        auto row = statement(database,
                             "SELECT notice, computer_to_act, asker, asked, saves_allowed, edit, deed, paused "
                             "FROM standings JOIN accords USING (game) WHERE game = ?",
                             id);
        if (!row.executeStep()) return std::nullopt;
        return Room{.notice = row.getColumn(0).getString(),
                    .computer_to_act = row.getColumn(1).getInt() != 0,
                    .agreement = {.asker = row.getColumn(2).getString(),
                                  .asked = row.getColumn(3).getString(),
                                  .saves_allowed = row.getColumn(4).getInt() != 0,
                                  .edit = row.getColumn(5).getString(),
                                  .deed = row.getColumn(6).getString()},
                    .seats = read_seats(database, id),
                    .paused = row.getColumn(7).getInt() != 0};
    });
}

SaveParts SqliteStorage::load(const std::string& id) {
    upgrade(id);
    SaveParts game = with_database([&](SQLite::Database& database) {
        auto row =
            statement(database, "SELECT setup, packed_state FROM games JOIN standings ON game = id WHERE id = ?", id);
        if (!row.executeStep()) throw StorageFailed("the game is missing from the database");
        return SaveParts{.setup = row.getColumn(0).getString(),
                         .state = row.getColumn(1).getString(),
                         .history = read_history(database, id)};
    });
    game.setup = unpacked(game.setup);
    game.state = unpacked(game.state);
    for (std::string& record : game.history) record = unpacked(record);
    return game;
}

std::string SqliteStorage::host_hash(const std::string& id) {
    return with_database([&](SQLite::Database& database) {
        auto row = statement(database, "SELECT host_hash FROM games WHERE id = ?", id);
        return row.executeStep() ? row.getColumn(0).getString() : "";
    });
}

std::vector<ChatLine> SqliteStorage::chat(const std::string& id, std::size_t after, std::size_t count) {
    return with_database([&](SQLite::Database& database) {
        std::vector<ChatLine> lines;
        auto row = statement(database,
                             "SELECT seat, player, text, number, strftime('%Y-%m-%dT%H:%M:%SZ', made) FROM chat "
                             "WHERE game = ? AND number > ? ORDER BY number LIMIT ?",
                             id, static_cast<std::int64_t>(after), static_cast<std::int64_t>(count));
        while (row.executeStep()) {
            lines.push_back({.seat = row.getColumn(0).getString(),
                             .player = row.getColumn(1).getString(),
                             .text = row.getColumn(2).getString(),
                             .number = row.getColumn(3).getUInt(),
                             .time = row.getColumn(4).getString()});
        }
        return lines;
    });
}

std::size_t SqliteStorage::chat_lines(const std::string& id) {
    return with_database([&](SQLite::Database& database) {
        auto row = statement(database, "SELECT coalesce(max(number), 0) FROM chat WHERE game = ?", id);
        row.executeStep();
        return row.getColumn(0).getUInt();
    });
}

std::vector<ListedGame> SqliteStorage::list(std::size_t count, std::int64_t before) {
    return with_database([&](SQLite::Database& database) {
        std::vector<ListedGame> games;
        auto row =
            statement(database,
                      "SELECT id, title, strftime('%Y-%m-%dT%H:%M:%SZ', created), games.rowid, paused, computer_to_act "
                      "FROM games JOIN standings ON game = id WHERE games.rowid < ? ORDER BY games.rowid DESC LIMIT ?",
                      before, static_cast<std::int64_t>(count));
        while (row.executeStep()) {
            const std::string id = row.getColumn(0).getString();
            games.push_back({id, row.getColumn(1).getString(), row.getColumn(2).getString(), read_seats(database, id),
                             row.getColumn(3).getInt64(), row.getColumn(4).getInt() != 0,
                             row.getColumn(5).getInt() != 0});
        }
        return games;
    });
}

std::string SqliteStorage::token_hash(HostToken which) {
    const char* sql = which == HostToken::link ? "SELECT host_hash FROM server" : "SELECT desktop_hash FROM server";
    return with_database([&](SQLite::Database& database) { return database.execAndGet(sql).getString(); });
}

void SqliteStorage::set_token_hash(HostToken which, const std::string& hash) {
    const char* sql =
        which == HostToken::link ? "UPDATE server SET host_hash = ?" : "UPDATE server SET desktop_hash = ?";
    write([&](Statements& statements) { statements.run(sql, hash); });
}

std::vector<std::string> SqliteStorage::awaiting_computer() {
    return with_database([](SQLite::Database& database) {
        std::vector<std::string> ids;
        auto row = statement(database, "SELECT game FROM standings WHERE computer_to_act");
        while (row.executeStep()) ids.push_back(row.getColumn(0).getString());
        return ids;
    });
}

}  // namespace vedette::server
