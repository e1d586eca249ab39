#pragma once

#include <condition_variable>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "server/schema.hpp"

namespace vedette::server {

class Statements;

/// The database could not be read or written. Nothing in it has changed, unless this is a StoreUnsure.
struct StoreFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The disk would not confirm a write, nor let it be cancelled. It may be there after a restart.
struct StoreUnsure : StoreFailed {
    using StoreFailed::StoreFailed;
};

struct Seat {
    /// A side, `spectator` or `umpire`.
    std::string name;
    std::string token_hash;
    /// Empty unless it was the computer's from the start.
    std::string bot;
    std::uint64_t revision = 0;
    /// Of the reply at that revision, which tells whether the next one differs.
    std::string reply_hash;
    /// What the person in it is called, if he has said.
    std::string player;
    /// The bot that plays it for him, if any.
    std::string stand_in;
    /// StandingOrders, in JSON.
    std::string orders = "{}";
    /// Of the tokens that have been replaced.
    std::string void_hashes;

    [[nodiscard]] const std::string& computer() const { return bot.empty() ? stand_in : bot; }
    bool operator==(const Seat&) const = default;
};

/// What one player has asked of the other, and what they have agreed.
struct Accord {
    /// A side and `take-back`, `save` or `edit`, or both empty.
    std::string asker;
    std::string asked;
    bool saves_allowed = false;
    /// The umpire's edit that is asked for, and what it would do in words.
    std::string edit;
    std::string deed;

    void drop_request() { *this = {.saves_allowed = saves_allowed}; }
    bool operator==(const Accord&) const = default;
};

/// All of a stored game that can change, apart from its position.
struct Standing {
    std::string notice;
    bool computer_to_act = false;
    Accord accord;
    std::vector<Seat> seats;
    /// The computer has been stopped in this game.
    bool paused = false;

    bool operator==(const Standing&) const = default;
};

/// A line of a game's chat. One with no seat is the server's own.
struct Remark {
    std::string seat;
    std::string player;
    std::string text;
    /// These two are the store's to give. The time is UTC, as in `1807-06-14T17:00:00Z`.
    std::size_t number = 0;
    std::string time;
};

inline Remark announcement(const std::string& text) {
    return {.text = text};
}

/// A row of a game's history.
struct Entry {
    enum class Kind : std::uint8_t { action, undo };

    Kind kind = Kind::action;
    /// Game::record(); empty for an undo.
    std::string record;
};

struct StoredGame {
    std::string setup;
    std::string state;
    /// The records of the actions that were not undone.
    std::vector<std::string> history;
};

/// What goes to disk with a new standing. An empty state is left as it was.
struct Change {
    std::string state;
    std::vector<Entry> entries;
    std::optional<Remark> remark;
};

struct ListedGame {
    std::string id;
    std::string title;
    std::string created;
    std::vector<Seat> seats;
    /// Later games have higher ones.
    std::int64_t number = 0;
    bool paused = false;
    bool computer_to_act = false;
};

/// The games on disk, in SQLite. Threads may share it. A write is on disk when it returns; members throw StoreFailed.
class Store {
public:
    /// Opens or makes `games.sqlite` in the folder. Throws BadFile, and changes nothing, if the file is damaged,
    /// read-only, newer than this program or in use by another server.
    explicit Store(const std::filesystem::path& folder);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    /// `title` is for the list of games. `host_hash` is of the token that may reissue this game's seats.
    void create(const std::string& id, const std::string& title, const std::string& host_hash, const StoredGame& game,
                const Standing& standing);
    /// In one transaction. `before` is what is there now.
    void update(const std::string& id, const Standing& before, const Standing& standing, const Change& change);

    /// All of a game, if it is there.
    void erase(const std::string& id);

    /// Nothing, if there is no such game.
    std::optional<Standing> standing(const std::string& id);
    StoredGame load(const std::string& id);
    std::string host_hash(const std::string& id);
    std::vector<Remark> chat(const std::string& id, std::size_t after, std::size_t count);
    std::size_t remarks(const std::string& id);
    std::vector<std::string> awaiting_computer();
    /// The newest first, of those whose number is less than `before`.
    std::vector<ListedGame> list(std::size_t count, std::int64_t before = INT64_MAX);

    /// Of the token in the host's own link; empty until there is one.
    std::string server_hash();
    void set_server_hash(const std::string& hash);
    /// The same for the token that `--open` hands to the desktop's browser.
    std::string desktop_hash();
    void set_desktop_hash(const std::string& hash);

private:
    template <class Work>
    auto with_database(Work work);
    struct Write {
        const std::function<void(Statements&)>* work;
        std::promise<void> done;
    };
    void write(const std::function<void(Statements&)>& work);
    void keep_writing(const std::stop_token& stop);
    void write_together(std::span<Write> writes);
    void commit(std::span<const Write> writes);
    /// Brings a game that an earlier release stored up to date, unless it is.
    void upgrade(const std::string& id);
    void upgrade_all(const std::stop_token& stop);

    std::mutex mutex_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> folder_lock_;
    std::unique_ptr<SQLite::Database> database_;
    std::unique_ptr<Statements> statements_;

    std::mutex queue_mutex_;
    std::condition_variable_any queued_;
    /// The writes that came while the disk was busy.
    std::vector<Write> queue_;
    std::jthread writer_;

    std::mutex upgrade_mutex_;
    std::jthread upgrader_;
};

}  // namespace vedette::server
