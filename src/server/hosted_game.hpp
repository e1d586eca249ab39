#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "server/store.hpp"

namespace vedette::server {

/// The JSON that a seat is sent, shared by everybody who waits for it.
using Reply = std::shared_ptr<const std::string>;

/// Is given each new reply, in order, while the game is locked: it must only pass the reply on.
using Watcher = std::function<void(Reply)>;

/// A game with its seats, kept equal to its copy in the store. Threads may share it.
/// A seat is named by the Viewer that sits in it, and the seats are stored in that order.
class HostedGame {
public:
    /// A stored game, which is read when first needed.
    HostedGame(Store& store, std::string id, std::vector<Seat> seats);
    /// Stores a new game.
    HostedGame(Store& store, std::string id, std::vector<Seat> seats, std::unique_ptr<Game> game);

    [[nodiscard]] const std::string& id() const { return id_; }

    /// Throws Denied unless the token is one of this game's.
    Viewer seat_for(std::string_view token);
    /// Throws Denied unless a person plays a side from that seat.
    Side player_in(Viewer seat);

    Reply reply(Viewer seat);
    /// `{"entries", "more"}`.
    Json log_page(Viewer seat, std::size_t after);
    Json preview(Side side, std::string_view action);
    /// Throws Denied as `act` does, unless the side has a decision to make at that revision.
    void check_decision(Side side, std::uint64_t revision);
    /// The game is not locked while the veteran thinks. Throws Denied as `act` does.
    Json hint(Side side, std::uint64_t revision, double effort);
    /// Sends the present reply at once, and each later one for as long as the watcher lives.
    void watch(Viewer seat, const std::shared_ptr<Watcher>& watcher);

    /// Each returns once the change is on disk, or throws Denied, Refused or StoreFailed with the game as it was.
    Reply act(Side side, std::uint64_t revision, std::string_view action);
    Reply undo(Side side, std::uint64_t revision);
    Reply resign(Side side, std::uint64_t revision);

    bool computer_to_act();
    /// Lets the computer take one decision, if it has one, and says whether to call again. The game is not locked
    /// while it thinks. One thread at a time. Throws StoreFailed.
    bool play_computer(double effort);

private:
    struct Watch {
        Viewer seat;
        std::weak_ptr<Watcher> watcher;
    };
    struct Draft {
        Standing standing;
        std::vector<Reply> replies;
    };

    std::unique_lock<std::mutex> lock_loaded();
    [[nodiscard]] const Seat& seat_of(Viewer seat) const { return seats_.at(static_cast<std::size_t>(seat)); }
    [[nodiscard]] Reply reply_to(Viewer seat) const { return replies_.at(static_cast<std::size_t>(seat)); }
    [[nodiscard]] Viewer eyes_of(Viewer seat) const;
    [[nodiscard]] std::optional<Side> computer_side() const;
    void require_revision(Side side, std::uint64_t revision) const;
    void require_decision(Side side, std::uint64_t revision) const;
    Game& changing();
    [[nodiscard]] Draft draft(const std::string& notice) const;
    void commit(std::optional<Entry::Kind> change, const std::string& notice);
    void publish(Draft next);
    bool stand_in_for_computer(Side side);

    Store& store_;
    std::string id_;

    std::mutex mutex_;
    /// Null until loaded, and again after a failed write, when the store's copy is the true one.
    std::shared_ptr<Game> game_;
    /// Whether the computer is reading `game_` outside the lock.
    bool lent_ = false;
    std::vector<Seat> seats_;
    std::string notice_;
    std::vector<Reply> replies_;
    std::vector<Watch> watches_;
};

}  // namespace vedette::server
