#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace SQLite {
class Database;
}

namespace vedette::server {

inline constexpr int schema_version = 1;

/// The database could not be read or written. Nothing in it has changed.
struct StoreFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Seat {
    /// A side, or `spectator`.
    std::string name;
    std::string token_hash;
    /// Empty unless the computer plays it.
    std::string bot;
    std::uint64_t revision = 0;
    /// Of the reply at that revision, which tells whether the next one differs.
    std::string reply_hash;

    bool operator==(const Seat&) const = default;
};

/// The part of a stored game that each action replaces.
struct Standing {
    std::string state;
    std::string notice;
    bool computer_to_act = false;
    std::vector<Seat> seats;
};

/// A row of a game's history.
struct Entry {
    enum class Kind : std::uint8_t { action, undo };

    Kind kind = Kind::action;
    /// Game::record(); empty for an undo.
    std::string record;
};

struct StoredGame {
    std::string setup;
    Standing standing;
    /// The records of the actions that were not undone.
    std::vector<std::string> history;
};

/// The games on disk, in SQLite. Threads may share it. A write is on disk when it returns; members throw StoreFailed.
class Store {
public:
    /// Opens or makes `games.sqlite` in the folder. Throws BadFile, and changes nothing, if the file is damaged, is
    /// newer than this program or is in use by another server.
    explicit Store(const std::filesystem::path& folder);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    void create(const std::string& id, const std::string& setup, const Standing& standing);
    /// Replaces the standing and appends the entry, if any, in one transaction.
    void update(const std::string& id, const Standing& standing, const std::optional<Entry>& entry);

    /// Empty if there is no such game.
    std::vector<Seat> seats(const std::string& id);
    StoredGame load(const std::string& id);
    std::vector<std::string> awaiting_computer();

private:
    template <class Work>
    auto with_database(Work work);

    std::mutex mutex_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> folder_lock_;
    std::unique_ptr<SQLite::Database> database_;
};

}  // namespace vedette::server
