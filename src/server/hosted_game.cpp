#include "server/hosted_game.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "game/save.hpp"
#include "server/complain.hpp"
#include "server/denied.hpp"
#include "server/request_body.hpp"
#include "server/tokens.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t log_page_entries = 500;

// Neither gives the cause, which might name a secret. That goes to the host's terminal.
constexpr const char* stood_in_notice = "The computer failed to choose a move, so a simple one was made for it.";
constexpr const char* stuck_notice = "The computer cannot move. The server's terminal gives the cause.";

std::unique_ptr<Game> restore(const StoredGame& stored) {
    Json history = Json::array();
    for (const std::string& record : stored.history) history.push_back(Json::parse(record));
    return load_game(assemble_save(Json::parse(stored.setup), Json::parse(stored.standing.state), std::move(history)));
}

/// What every seat's reply holds.
Json shared_reply(const Game& game, const std::vector<Seat>& seats, const std::string& notice) {
    const ScenarioInfo& info = game.info();
    Json reply = status_json(game);
    reply["scenario"] = {{"id", info.id},
                         {"title", info.title},
                         {"subtitle", info.subtitle},
                         {"description", info.description},
                         {"credits", info.credits},
                         {"ruleset", info.ruleset},
                         {"sides", info.sides.values}};
    reply["options"] = game.options();
    reply["bots"] = Json::object();
    for (const Seat& seat : seats) {
        if (!seat.bot.empty()) reply["bots"][seat.name] = seat.bot;
    }
    if (!notice.empty()) reply["notice"] = notice;
    return reply;
}

}  // namespace

HostedGame::HostedGame(Store& store, std::string id, std::vector<Seat> seats)
    : store_(store), id_(std::move(id)), seats_(std::move(seats)) {}

HostedGame::HostedGame(Store& store, std::string id, std::vector<Seat> seats, std::unique_ptr<Game> game)
    : store_(store), id_(std::move(id)), game_(std::move(game)), seats_(std::move(seats)) {
    Draft first = draft("");
    store_.create(id_, json_line(game_->setup()), first.standing);
    publish(std::move(first));
}

Viewer HostedGame::seat_for(std::string_view token) {
    // Hashes are compared, so the time taken says nothing of a token.
    const std::string hash = digest(token);
    const std::scoped_lock lock(mutex_);
    for (std::size_t number = 0; number < seats_.size(); ++number) {
        if (seats_[number].token_hash == hash) return static_cast<Viewer>(number);
    }
    throw Denied(Status::forbidden, "that token is not for a seat in this game");
}

Side HostedGame::player_in(Viewer seat) {
    const std::scoped_lock lock(mutex_);
    const std::optional<Side> side = side_of(seat);
    if (!side) throw Denied(Status::forbidden, "only a player may act");
    if (!seat_of(seat).bot.empty()) throw Denied(Status::forbidden, "the computer plays this side");
    return *side;
}

Reply HostedGame::reply(Viewer seat) {
    const auto lock = lock_loaded();
    return reply_to(seat);
}

Json HostedGame::log_page(Viewer seat, std::size_t after) {
    const auto lock = lock_loaded();
    Json entries = game_->log(eyes_of(seat), after, log_page_entries + 1);
    const bool more = entries.size() > log_page_entries;
    if (more) entries.erase(log_page_entries);
    return {{"entries", std::move(entries)}, {"more", more}};
}

Json HostedGame::preview(Side side, std::string_view action) {
    const auto lock = lock_loaded();
    return game_->preview(side, action);
}

void HostedGame::check_decision(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_decision(side, revision);
}

Json HostedGame::hint(Side side, std::uint64_t revision, double effort) {
    auto lock = lock_loaded();
    require_decision(side, revision);
    const std::unique_ptr<const Game> copy = game_->clone();
    lock.unlock();
    return copy->hint(side, effort);
}

void HostedGame::watch(Viewer seat, const std::shared_ptr<Watcher>& watcher) {
    const auto lock = lock_loaded();
    std::erase_if(watches_, [](const Watch& watch) { return watch.watcher.expired(); });
    watches_.push_back({.seat = seat, .watcher = watcher});
    (*watcher)(reply_to(seat));
}

Reply HostedGame::act(Side side, std::uint64_t revision, std::string_view action) {
    const auto lock = lock_loaded();
    require_decision(side, revision);
    changing().act(side, action);
    commit(Entry::Kind::action, "");
    return reply_to(viewer_for(side));
}

Reply HostedGame::undo(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_revision(side, revision);
    changing().undo(side);
    commit(Entry::Kind::undo, "");
    return reply_to(viewer_for(side));
}

Reply HostedGame::resign(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_revision(side, revision);
    changing().resign(side);
    commit(Entry::Kind::action, "");
    return reply_to(viewer_for(side));
}

bool HostedGame::computer_to_act() {
    const auto lock = lock_loaded();
    return computer_side().has_value();
}

bool HostedGame::play_computer(double effort) {
    auto lock = lock_loaded();
    const std::optional<Side> side = computer_side();
    if (!side) return false;
    const std::string bot = seat_of(viewer_for(*side)).bot;
    const std::shared_ptr<const Game> seen = game_;
    lent_ = true;
    lock.unlock();

    std::optional<std::string> action;
    try {
        action = seen->suggest(bot, effort);
    } catch (const std::exception& error) {
        complain(fmt::format("game {}: {} failed: {}", id_, bot, error.what()));
    }

    lock.lock();
    lent_ = false;
    if (game_ != seen) return true;  // A player undid or resigned meanwhile.
    if (!action) return stand_in_for_computer(*side);
    try {
        game_->act(*side, *action);
    } catch (const std::exception& error) {
        complain(fmt::format(R"(game {}: {} chose "{}": {})", id_, bot, *action, error.what()));
        return stand_in_for_computer(*side);
    }
    commit(Entry::Kind::action, notice_ == stuck_notice ? "" : notice_);
    return computer_side().has_value();
}

/// Takes the first offered action that works, so that a fault in a bot does not end the game.
bool HostedGame::stand_in_for_computer(Side side) {
    for (const std::string& action : game_->offered()) {
        try {
            game_->act(side, action);
        } catch (const std::exception& error) {
            complain(fmt::format(R"(game {}: "{}" failed: {})", id_, action, error.what()));
            continue;
        }
        commit(Entry::Kind::action, stood_in_notice);
        return computer_side().has_value();
    }
    commit(std::nullopt, stuck_notice);
    return false;
}

std::unique_lock<std::mutex> HostedGame::lock_loaded() {
    std::unique_lock lock(mutex_);
    if (game_) return lock;
    StoredGame stored = store_.load(id_);
    game_ = restore(stored);
    lent_ = false;
    seats_ = std::move(stored.standing.seats);
    // A newer program may show the same position differently, which is a new revision like any other.
    commit(std::nullopt, stored.standing.notice);
    return lock;
}

/// Whoever made the game holds the computer's token too, so until the end it shows only what a spectator sees.
Viewer HostedGame::eyes_of(Viewer seat) const {
    return seat_of(seat).bot.empty() || game_->result() ? seat : Viewer::spectator;
}

std::optional<Side> HostedGame::computer_side() const {
    const std::optional<Side> side = game_->to_act();
    return side && !seat_of(viewer_for(*side)).bot.empty() ? side : std::nullopt;
}

void HostedGame::require_revision(Side side, std::uint64_t revision) const {
    const std::uint64_t present = seat_of(viewer_for(side)).revision;
    if (revision == present) return;
    throw Denied(Status::conflict, fmt::format("the game has moved on: it is at revision {}", present));
}

void HostedGame::require_decision(Side side, std::uint64_t revision) const {
    require_revision(side, revision);
    if (game_->to_act() == side) return;
    throw Denied(Status::forbidden, game_->result() ? "the game is over" : "it is not your decision");
}

/// The game, to be changed. It is copied only in the rare case that the computer is reading it.
Game& HostedGame::changing() {
    if (lent_) game_ = game_->clone();
    lent_ = false;
    return *game_;
}

HostedGame::Draft HostedGame::draft(const std::string& notice) const {
    Draft next{.standing = {.state = json_line(game_->state()),
                            .notice = notice,
                            .computer_to_act = computer_side().has_value(),
                            .seats = seats_}};
    Json reply = shared_reply(*game_, seats_, notice);
    for (std::size_t number = 0; number < seats_.size(); ++number) {
        Seat& seat = next.standing.seats[number];
        reply["seat"] = seat.name;
        reply["view"] = game_->view(eyes_of(static_cast<Viewer>(number)));
        const std::string text = json_line(reply);
        std::string hash = digest(text);
        if (hash != seat.reply_hash) ++seat.revision;
        seat.reply_hash = std::move(hash);
        // Spliced in, since the revision depends on the rest of the text.
        next.replies.push_back(std::make_shared<const std::string>(
            fmt::format(R"({{"revision":{},{})", seat.revision, std::string_view(text).substr(1))));
    }
    return next;
}

/// Stores the game as it now is, then tells the watchers. On failure it forgets the game, to be read again from disk.
void HostedGame::commit(std::optional<Entry::Kind> change, const std::string& notice) {
    Draft next;
    try {
        next = draft(notice);
        std::optional<Entry> entry;
        if (change == Entry::Kind::undo) entry = {.kind = Entry::Kind::undo};
        if (change == Entry::Kind::action) entry = {.record = json_line(game_->record(game_->records() - 1))};
        if (entry || next.standing.seats != seats_) store_.update(id_, next.standing, entry);
    } catch (...) {
        game_.reset();
        throw;
    }
    publish(std::move(next));
}

void HostedGame::publish(Draft next) {
    const std::vector<Seat> before = std::exchange(seats_, std::move(next.standing.seats));
    notice_ = std::move(next.standing.notice);
    replies_ = std::move(next.replies);
    for (const Watch& watch : watches_) {
        if (before.at(static_cast<std::size_t>(watch.seat)).revision == seat_of(watch.seat).revision) continue;
        if (const auto watcher = watch.watcher.lock()) (*watcher)(reply_to(watch.seat));
    }
}

}  // namespace vedette::server
