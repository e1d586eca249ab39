#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/save.hpp"

namespace vedette::service {

/// The storage could not be read or written. Nothing in it has changed, unless this is a StorageUnsure.
struct StorageFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The disk would not confirm a write, nor let it be cancelled. It may be there after a restart.
struct StorageUnsure : StorageFailed {
    using StorageFailed::StorageFailed;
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
    StandingOrders orders;
    /// Of the tokens that have been replaced.
    std::string void_hashes;
    /// He has stopped a run out of turn. That stands through his reactions, until it can be recorded.
    bool stopping = false;

    [[nodiscard]] const std::string& computer() const { return bot.empty() ? stand_in : bot; }
    bool operator==(const Seat&) const = default;
};

/// What one player has asked of the other, and what they have agreed.
struct Agreement {
    /// A side and `take-back`, `save` or `edit`, or both empty.
    std::string asker;
    std::string asked;
    bool saves_allowed = false;
    /// The umpire's edit that is asked for, and what it would do in words.
    std::string edit;
    std::string deed;

    void drop_request() { *this = {.saves_allowed = saves_allowed}; }
    bool operator==(const Agreement&) const = default;
};

/// Who sits at a game and what is going on between them: all that can change, apart from its position.
struct Room {
    std::string notice;
    bool computer_to_act = false;
    Agreement agreement;
    std::vector<Seat> seats;
    /// The computer has been stopped in this game.
    bool paused = false;

    bool operator==(const Room&) const = default;
};

/// A line of a game's chat. One with no seat is the service's own.
struct ChatLine {
    std::string seat;
    std::string player;
    std::string text;
    /// These two are the storage's to give. The time is UTC, as in `1807-06-14T17:00:00Z`.
    std::size_t number = 0;
    std::string time;
};

inline ChatLine announcement(const std::string& text) {
    return {.text = text};
}

/// A row of a game's history.
struct HistoryRow {
    enum class Kind : std::uint8_t { action, undo };

    Kind kind = Kind::action;
    /// Its record, as SaveParts has it; empty for an undo.
    std::string record;
};

/// What is stored with a changed room. An empty state is left as it was.
struct Update {
    std::string state;
    std::vector<HistoryRow> entries;
    std::optional<ChatLine> line;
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

/// The host's tokens: that of his own link, and the one that `--open` hands to the desktop's browser.
enum class HostToken : std::uint8_t { link, desktop };

/// Where games are kept. Threads may share it. A write is safe when it returns; members throw StorageFailed.
class Storage {
public:
    Storage() = default;
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    virtual ~Storage() = default;

    /// `title` is for the list of games. `host_hash` is of the token that may reissue this game's seats.
    virtual void create(const std::string& id, const std::string& title, const std::string& host_hash,
                        const SaveParts& game, const Room& room) = 0;
    /// All or nothing. `before` is what is there now.
    virtual void update(const std::string& id, const Room& before, const Room& room, const Update& change) = 0;
    /// All of a game, if it is there.
    virtual void erase(const std::string& id) = 0;

    /// Nothing, if there is no such game.
    virtual std::optional<Room> room(const std::string& id) = 0;
    /// With the records of the actions that were not undone.
    virtual SaveParts load(const std::string& id) = 0;
    /// Empty if there is no such game.
    virtual std::string host_hash(const std::string& id) = 0;
    virtual std::vector<ChatLine> chat(const std::string& id, std::size_t after, std::size_t count) = 0;
    virtual std::size_t chat_lines(const std::string& id) = 0;
    virtual std::vector<std::string> awaiting_computer() = 0;
    /// The newest first, of those whose number is less than `before`.
    virtual std::vector<ListedGame> list(std::size_t count, std::int64_t before) = 0;

    /// Empty until one has been set.
    virtual std::string token_hash(HostToken which) = 0;
    virtual void set_token_hash(HostToken which, const std::string& hash) = 0;
};

}  // namespace vedette::service
