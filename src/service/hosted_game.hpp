#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "service/platform.hpp"
#include "service/reviews.hpp"

namespace vedette::service {

struct ReplyText {
    std::uint64_t revision;
    std::string text;
};
/// The JSON that a seat is sent, shared by everybody who waits for it.
using Reply = std::shared_ptr<const ReplyText>;

/// Why a watcher is sent away.
enum class Dismissal : std::uint8_t { replaced, deleted };

/// Each of these is called while the game is locked, and must only pass the news on.
struct Watcher {
    /// With each new reply, in order.
    std::function<void(Reply)> replied;
    /// With the number of lines of chat. It may be empty.
    std::function<void(std::size_t)> chatted;
    /// Once, and last. It may be empty.
    std::function<void(Dismissal)> dismissed;
};

/// What a seat may look at of a game, copied so that it can be studied at leisure.
struct Snapshot {
    std::unique_ptr<const Game> game;
    Viewer viewer;
    /// Once it is over, it may be seen as any viewer.
    bool over;
    bool may_save;
    Seating seating;
    /// Null if none has been asked for.
    std::shared_ptr<const HostedReview> review;

    /// Throws Denied.
    void require_may_save() const;
};

/// One of the computer's decisions, to be worked out with no lock held.
struct BotJob {
    /// A copy.
    std::shared_ptr<const Game> game;
    std::string bot;
    /// The computer has the other side too.
    bool against_itself;
    /// Stopped once the answer is no longer wanted.
    std::stop_token outdated;
};

/// A game with its seats, kept equal to its copy in storage. Threads may share it.
/// A seat is named by the Viewer that sits in it, and the seats are stored in that order.
/// Whatever changes it returns once that is stored, or throws Denied, Refused or StorageFailed with all as it was.
class HostedGame : public std::enable_shared_from_this<HostedGame> {
public:
    static constexpr std::size_t most_watchers_of_a_seat = 100;
    static constexpr std::size_t most_chat_lines = 5000;

    /// A stored game, which is read when first needed.
    HostedGame(const Platform& platform, std::string id, Room room);
    /// Stores a new game.
    HostedGame(const Platform& platform, std::string id, const std::string& host_hash, std::vector<Seat> seats,
               std::unique_ptr<Game> game);

    [[nodiscard]] const std::string& id() const { return id_; }
    /// Roughly the memory that it takes, and whether it has been read from storage. They never wait.
    [[nodiscard]] std::size_t bytes() const { return bytes_ + (has_review_ ? review_bytes : 0); }
    [[nodiscard]] bool loaded() const { return bytes_ > unloaded_bytes; }
    /// Its standing orders have taken many decisions at once, so a move may hold its lock for long. It never waits.
    [[nodiscard]] bool has_generals() const { return has_generals_; }

    // hosted_game.cpp: looking and moving.

    Reply reply(Viewer seat);
    /// The reply without its view or revision, for a list of games.
    JsonObject summary(Viewer seat);
    /// `{"entries", "more"}`.
    JsonObject log_page(Viewer seat, std::size_t after);
    Snapshot snapshot(Viewer seat);
    Offer preview(Side side, std::string_view action);
    /// A copy to think about. Throws Denied as `act` does, unless the side has a decision to make at that revision.
    std::unique_ptr<Game> at_decision(Side side, std::uint64_t revision);

    Reply act(Side side, std::uint64_t revision, std::string_view action);
    Reply undo(Side side, std::uint64_t revision);
    Reply resign(Side side, std::uint64_t revision);
    /// Deletes it from storage, and sends its watchers away. Whatever needs the game then throws Denied.
    void erase();
    /// Whatever needs this copy then throws Denied. The stored game and the watchers are left alone.
    void retire();

    // hosted_computer.cpp

    bool computer_to_act();
    /// Nothing, if the computer has no decision or is thinking about it already.
    std::optional<BotJob> begin_bot_job();
    /// Plays what came of it, unless it is outdated; with no action, a simple move. Says whether to begin another.
    bool finish_bot_job(const BotJob& job, const std::optional<Move>& move);
    /// If the decision is that of a player who is running until contact, how many actions the game has had.
    std::optional<std::size_t> waiting_run();
    /// Carries out his orders, unless the game has moved on. Says whether there is more to do in the background.
    bool run_on(std::size_t records);
    /// His run ends at his next decision. It need not be his now.
    Reply stop_running(Side side);
    /// A paused computer stays so over a restart.
    void pause(bool paused);

    // hosted_seats.cpp: who sits where, and what they say to one another.

    /// Throws Denied unless the token is one of this game's.
    Viewer seat_for(std::string_view token);
    /// Throws BadName.
    Viewer seat_named(const std::string& name);
    /// Throws Denied unless the seat is a side that belongs to a person, who may have handed it to the computer.
    Side owner_of(Viewer seat);
    /// The same, but he must be playing it himself.
    Side player_in(Viewer seat);
    /// The old token stops working, and its watchers are sent away.
    void reissue(Viewer seat, const std::string& token_hash);
    void rename(Side side, const std::string& player);
    /// An empty `bot` gives the seat back. Throws BadName.
    void hand_over(Side side, const std::string& bot, bool by_host);
    /// `{"orders": [{"name", "title", "values", "value"}]}`.
    JsonObject orders(Side side);
    /// Those that are left out stay as they are. Throws BadName.
    void give_orders(Side side, const std::map<std::string, std::string>& changes);
    void say(Viewer seat, const std::string& text);

    // hosted_requests.cpp: what takes both players' consent.

    /// `what` is `take-back`, `save` or `edit`. The computer consents at once, though not on behalf of a person.
    Reply ask_consent(Side side, std::uint64_t revision, const std::string& what, const std::string& edit);
    /// The asker may answer too, but only with no.
    Reply answer_request(Side side, std::uint64_t revision, bool agreed);
    /// By playing with an umpire, both have consented to his edits.
    Reply edit_as_umpire(std::uint64_t revision, const std::string& edit);
    Editable editable(Viewer seat);

    // hosted_review.cpp. Each throws Denied until the game is over.

    /// As HostedReview::status(), with the state `none` if there is no review.
    JsonObject review_status();
    /// Begins it, unless it is in hand or finished.
    void want_review(Viewer seat, Reviews& reviews);
    /// The work stops once no seat wants it.
    void cancel_review(Viewer seat);

    // hosted_replies.cpp: storing each change, and telling of it.

    /// Sends the present reply at once, and each later one for as long as the watcher lives. Throws Denied.
    Viewer watch(std::string_view token, const std::shared_ptr<Watcher>& watcher);
    /// A watcher has gone silent, and so may have missed its last news.
    void lost_touch(Viewer seat);

private:
    /// Its seats and its place in the list of games.
    static constexpr std::size_t unloaded_bytes = 4000;
    /// A review is of a few decisions, however long the game.
    static constexpr std::size_t review_bytes = 50'000;

    struct Watch {
        Viewer seat;
        std::weak_ptr<Watcher> watcher;
    };
    /// Why a side is waited for, if it is, and since when.
    struct Wait {
        std::string_view reason;
        std::chrono::steady_clock::time_point since;
    };

    std::unique_lock<std::mutex> lock_loaded();
    std::unique_lock<std::mutex> lock_finished();
    void close();
    void measure(const SaveParts& stored);
    [[nodiscard]] const Seat& seat_of(Viewer seat) const { return room_.seats.at(static_cast<std::size_t>(seat)); }
    [[nodiscard]] Viewer holder_of(std::string_view token) const;
    [[nodiscard]] Viewer viewer_of(Viewer seat) const;
    [[nodiscard]] bool may_save(Viewer seat, const Room& room) const;
    [[nodiscard]] std::optional<Side> computer_side(const Room& room) const;
    [[nodiscard]] bool runs(Side side, const Room& room) const;
    [[nodiscard]] bool plays_itself(const Room& room) const;
    [[nodiscard]] std::string who(Side side) const;
    void require_revision(Viewer seat, std::uint64_t revision);
    void require_decision(Side side, std::uint64_t revision);
    Reply moved(Side side, Room next);
    void grant(Room next);
    void act_as_computer(Side side, const Move& move);
    bool stand_in_for_computer(Side side);
    void drop_bot_job();
    void drop_review();

    [[nodiscard]] JsonObject summary_of(Viewer seat, const Room& room) const;
    [[nodiscard]] Reply make_reply(Viewer seat, Room& next) const;
    Reply reply_to(Viewer seat);
    void follow_orders(const Room& room);
    [[nodiscard]] bool overtaken(const Agreement& agreement, std::size_t earlier_records) const;
    [[nodiscard]] std::string lapse_of(const Agreement& agreement) const;
    Update progress(Room& next, std::optional<ChatLine> line);
    /// Gives the replies that it made, by seat.
    std::vector<Reply> commit(Room next, std::optional<ChatLine> line = {});
    void publish(Room next, const std::vector<Reply>& replies, bool chatted);
    [[nodiscard]] std::size_t watchers_of(Viewer seat) const;
    [[nodiscard]] std::string_view awaited(Side side) const;
    void remind(Side side);

    const Platform& platform_;
    std::string id_;

    std::mutex mutex_;
    /// Null until loaded, and again after a failed write, when the stored copy is the true one.
    std::unique_ptr<Game> game_;
    bool closed_ = false;
    /// What it takes apart from its journal, and in all.
    std::size_t fixed_bytes_ = 0;
    std::atomic<std::size_t> bytes_ = unloaded_bytes;
    std::atomic<bool> has_generals_ = false;
    /// Only while the computer has a decision in hand.
    std::optional<std::stop_source> bot_job_;
    /// Of the game as it ended, and dropped if that changes.
    std::shared_ptr<HostedReview> review_;
    std::atomic<bool> has_review_ = false;
    Table<Viewer, bool, all_viewers.size()> wants_review_;
    /// How many of its records, and of the lines of chat, are stored.
    std::size_t records_ = 0;
    std::size_t chat_lines_ = 0;
    Room room_;
    /// Whether each seat's revision is that of the game as it is now. One that nobody looks from is left to lag.
    Table<Viewer, bool, all_viewers.size()> current_;
    std::vector<Watch> watches_;
    PerSide<Wait> waits_;
};

}  // namespace vedette::service
