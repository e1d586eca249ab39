#include "service/hosted_game.hpp"

#include <fmt/format.h>

#include <utility>

#include "service/denied.hpp"

namespace vedette::service {
namespace {

constexpr std::size_t log_page_entries = 500;

}  // namespace

void Snapshot::require_may_save() const {
    if (may_save) return;
    throw Denied(Status::forbidden,
                 "a save holds every secret and the key to the dice, so it must wait for the end of "
                 "the game or the opponent's consent");
}

HostedGame::HostedGame(const Platform& platform, std::string id, Room room)
    : platform_(platform), id_(std::move(id)), room_(std::move(room)) {}

HostedGame::HostedGame(const Platform& platform, std::string id, const std::string& host_hash, std::vector<Seat> seats,
                       std::unique_ptr<Game> game)
    : platform_(platform), id_(std::move(id)), game_(std::move(game)), room_{.seats = std::move(seats)} {
    follow_orders(room_);
    records_ = game_->records();
    room_.computer_to_act = plays_itself(room_);
    for (std::size_t number = 0; number < room_.seats.size(); ++number) {
        const auto seat = static_cast<Viewer>(number);
        current_[seat] = make_reply(seat, room_) != nullptr;
    }
    for (const Side side : both_sides) waits_[side].reason = awaited(side);
    const SaveParts stored = parts_of(*game_);
    measure(stored);
    platform_.storage.create(id_, game_->info().title, host_hash, stored, room_);
}

std::unique_lock<std::mutex> HostedGame::lock_loaded() {
    std::unique_lock lock(mutex_);
    if (closed_) throw Denied(Status::not_found, "there is no such game");
    if (game_) return lock;
    room_ = platform_.storage.room(id_).value();
    chat_lines_ = platform_.storage.chat_lines(id_);
    const SaveParts stored = platform_.storage.load(id_);
    game_ = load_game(stored);
    measure(stored);
    records_ = game_->records();
    // A newer program may show the same position differently, which will be a new revision like any other.
    current_ = {};
    for (const Side side : both_sides) waits_[side].reason = awaited(side);
    return lock;
}

/// The scenario is counted too, though games of one battle share it.
void HostedGame::measure(const SaveParts& stored) {
    constexpr std::size_t bytes_for_one_of_text = 4;
    fixed_bytes_ = unloaded_bytes + (bytes_for_one_of_text * (stored.setup.size() + stored.state.size()));
    bytes_ = fixed_bytes_ + game_->journal().bytes();
}

void HostedGame::close() {
    closed_ = true;
    drop_bot_job();
    drop_review();
    game_.reset();
}

void HostedGame::retire() {
    const std::scoped_lock lock(mutex_);
    close();
}

void HostedGame::erase() {
    const std::scoped_lock lock(mutex_);
    // Not loaded first, or a damaged game could never be deleted.
    if (closed_) throw Denied(Status::not_found, "there is no such game");
    platform_.storage.erase(id_);
    close();
    for (const Watch& watch : std::exchange(watches_, {})) {
        const auto watcher = watch.watcher.lock();
        if (watcher && watcher->dismissed) watcher->dismissed(Dismissal::deleted);
    }
}

Reply HostedGame::reply(Viewer seat) {
    const auto lock = lock_loaded();
    return reply_to(seat);
}

JsonObject HostedGame::summary(Viewer seat) {
    const auto lock = lock_loaded();
    return summary_of(seat, room_);
}

JsonObject HostedGame::log_page(Viewer seat, std::size_t after) {
    const auto lock = lock_loaded();
    const Journal& journal = game_->journal();
    const Viewer viewer = viewer_of(seat);
    return {{"entries", journal.log(viewer, after, log_page_entries)},
            {"more", after + log_page_entries < journal.entries(viewer)}};
}

Snapshot HostedGame::snapshot(Viewer seat) {
    const auto lock = lock_loaded();
    Snapshot copy{game_->clone(), viewer_of(seat), game_->result().has_value(), may_save(seat, room_)};
    for (const Side side : both_sides) {
        const Seat& player = seat_of(viewer_for(side));
        copy.seating.bots[side] = player.bot;
        copy.seating.players[side] = player.player;
    }
    copy.review = review_;
    return copy;
}

Offer HostedGame::preview(Side side, std::string_view action) {
    const auto lock = lock_loaded();
    return game_->preview(side, action);
}

std::unique_ptr<Game> HostedGame::at_decision(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_decision(side, revision);
    return game_->clone();
}

Reply HostedGame::act(Side side, std::uint64_t revision, std::string_view action) {
    const auto lock = lock_loaded();
    require_decision(side, revision);
    game_->act(side, action);
    Room next = room_;
    if (game_->journal()[game_->records()].action == run_action)
        next.seats.at(static_cast<std::size_t>(side)).stopping = false;
    return moved(side, std::move(next));
}

Reply HostedGame::undo(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_revision(viewer_for(side), revision);
    game_->undo(side);
    return moved(side, room_);
}

Reply HostedGame::resign(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_revision(viewer_for(side), revision);
    game_->resign(side);
    return moved(side, room_);
}

Reply HostedGame::moved(Side side, Room next) {
    next.notice.clear();
    return commit(std::move(next)).at(static_cast<std::size_t>(side));
}

/// Whoever made the game holds the computer's token too, so until the end it shows only what a spectator sees.
Viewer HostedGame::viewer_of(Viewer seat) const {
    if (game_->result()) return seat == Viewer::spectator ? Viewer::umpire : seat;
    return seat_of(seat).bot.empty() ? seat : Viewer::spectator;
}

/// A save holds every secret and the key, which only another person would mind giving away.
bool HostedGame::may_save(Viewer seat, const Room& room) const {
    if (game_->result()) return true;
    const std::optional<Side> side = side_of(seat);
    if (!side || !seat_of(seat).bot.empty()) return false;
    return room.agreement.saves_allowed || !seat_of(viewer_for(enemy_of(*side))).bot.empty();
}

void HostedGame::require_revision(Viewer seat, std::uint64_t revision) {
    if (!current_[seat]) reply_to(seat);
    const std::uint64_t present = seat_of(seat).revision;
    if (revision == present) return;
    throw Denied(Status::conflict, fmt::format("the game has moved on: it is at revision {}", present));
}

void HostedGame::require_decision(Side side, std::uint64_t revision) {
    require_revision(viewer_for(side), revision);
    if (game_->to_act() == side) return;
    throw Denied(Status::forbidden, game_->result() ? "the game is over" : "it is not your decision");
}

}  // namespace vedette::service
