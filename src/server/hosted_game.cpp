#include "server/hosted_game.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "formats/json_text.hpp"
#include "game/journal.hpp"
#include "game/save.hpp"
#include "server/denied.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t log_page_entries = 500;

std::unique_ptr<Game> restore(const StoredGame& stored) {
    Json history = Json::array();
    for (const std::string& record : stored.history) history.push_back(Json::parse(record));
    return load_game(assemble_save(Json::parse(stored.setup), Json::parse(stored.state), std::move(history)));
}

}  // namespace

void Snapshot::require_leave_to_save() const {
    if (may_save) return;
    throw Denied(Status::forbidden,
                 "a save holds every secret and the key to the dice, so it must wait for the end of "
                 "the game or the opponent's consent");
}

HostedGame::HostedGame(Store& store, Notifier& notifier, std::string id, Standing standing)
    : store_(store), notifier_(notifier), id_(std::move(id)), standing_(std::move(standing)) {}

HostedGame::HostedGame(Store& store, Notifier& notifier, std::string id, const std::string& host_hash,
                       std::vector<Seat> seats, std::unique_ptr<Game> game)
    : store_(store),
      notifier_(notifier),
      id_(std::move(id)),
      game_(std::move(game)),
      standing_{.seats = std::move(seats)} {
    follow_orders(standing_);
    records_ = game_->records();
    standing_.computer_to_act = computer_side(standing_).has_value();
    std::string open_board;
    for (std::size_t number = 0; number < standing_.seats.size(); ++number) {
        const auto seat = static_cast<Viewer>(number);
        current_[seat] = draft(seat, standing_, open_board) != nullptr;
    }
    for (const Side side : both_sides) waits_[side].reason = awaited(side);
    StoredGame stored{.setup = json_line(game_->setup()), .state = game_->state_text()};
    for (std::size_t index = 0; index < records_; ++index) stored.history.push_back(json_line(game_->record(index)));
    weigh(stored);
    store_.create(id_, game_->info().title, host_hash, stored, standing_);
}

std::unique_lock<std::mutex> HostedGame::lock_loaded() {
    std::unique_lock lock(mutex_);
    if (erased_) throw Denied(Status::not_found, "there is no such game");
    if (game_) return lock;
    standing_ = store_.standing(id_).value();
    remarks_ = store_.remarks(id_);
    const StoredGame stored = store_.load(id_);
    game_ = restore(stored);
    weigh(stored);
    records_ = game_->records();
    // A newer program may show the same position differently, which will be a new revision like any other.
    current_ = {};
    for (const Side side : both_sides) waits_[side].reason = awaited(side);
    return lock;
}

/// The scenario is counted too, though games of one battle share it.
void HostedGame::weigh(const StoredGame& stored) {
    constexpr std::size_t bytes_for_one_of_text = 4;
    fixed_bytes_ = unloaded_bytes + (bytes_for_one_of_text * (stored.setup.size() + stored.state.size()));
    bytes_ = fixed_bytes_ + game_->journal().bytes();
}

void HostedGame::erase() {
    const std::scoped_lock lock(mutex_);
    // Not loaded first, or a damaged game could never be deleted.
    if (erased_) throw Denied(Status::not_found, "there is no such game");
    store_.erase(id_);
    erased_ = true;
    drop_thought();
    game_.reset();
    for (const Watch& watch : std::exchange(watches_, {})) {
        const auto watcher = watch.watcher.lock();
        if (watcher && watcher->dismissed) watcher->dismissed(Dismissal::deleted);
    }
}

Reply HostedGame::reply(Viewer seat) {
    const auto lock = lock_loaded();
    return reply_to(seat);
}

Json HostedGame::summary(Viewer seat) {
    const auto lock = lock_loaded();
    return heading(seat, standing_);
}

Json HostedGame::log_page(Viewer seat, std::size_t after) {
    const auto lock = lock_loaded();
    Json entries = game_->log(eyes_of(seat), after, log_page_entries + 1);
    const bool more = entries.size() > log_page_entries;
    if (more) entries.erase(log_page_entries);
    return {{"entries", std::move(entries)}, {"more", more}};
}

Snapshot HostedGame::snapshot(Viewer seat) {
    const auto lock = lock_loaded();
    Snapshot copy{game_->clone(), eyes_of(seat), game_->result().has_value(), may_save(seat, standing_)};
    for (const Side side : both_sides) {
        const Seat& player = seat_of(viewer_for(side));
        copy.players[side] = player.bot.empty() ? player.player : "the computer (" + player.bot + ")";
    }
    return copy;
}

Json HostedGame::preview(Side side, std::string_view action) {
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
    return moved(side);
}

Reply HostedGame::undo(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_revision(viewer_for(side), revision);
    game_->undo(side);
    return moved(side);
}

Reply HostedGame::resign(Side side, std::uint64_t revision) {
    const auto lock = lock_loaded();
    require_revision(viewer_for(side), revision);
    game_->resign(side);
    return moved(side);
}

Reply HostedGame::moved(Side side) {
    Standing next = standing_;
    next.notice.clear();
    return commit(std::move(next)).at(static_cast<std::size_t>(side));
}

/// Whoever made the game holds the computer's token too, so until the end it shows only what a spectator sees.
Viewer HostedGame::eyes_of(Viewer seat) const {
    if (game_->result()) return seat == Viewer::spectator ? Viewer::umpire : seat;
    return seat_of(seat).bot.empty() ? seat : Viewer::spectator;
}

/// A save holds every secret and the key, which only another person would mind giving away.
bool HostedGame::may_save(Viewer seat, const Standing& standing) const {
    if (game_->result()) return true;
    const std::optional<Side> side = side_of(seat);
    if (!side || !seat_of(seat).bot.empty()) return false;
    return standing.accord.saves_allowed || !seat_of(viewer_for(enemy_of(*side))).bot.empty();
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

}  // namespace vedette::server
