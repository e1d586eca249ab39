// Storing each change to a hosted game, and telling its seats.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "service/denied.hpp"
#include "service/hosted_game.hpp"
#include "service/log_error.hpp"
#include "service/summary.hpp"

namespace vedette::service {

/// All of a reply but its view and revision.
JsonObject HostedGame::summary_of(Viewer seat, const Room& room) const {
    JsonObject bots;
    JsonObject players;
    JsonList stand_ins;
    for (const Seat& each : room.seats) {
        if (!each.computer().empty()) bots.add(each.name, each.computer());
        if (!each.stand_in.empty()) stand_ins.add(each.name);
        if (!each.player.empty()) players.add(each.name, each.player);
    }
    const Agreement& agreement = room.agreement;
    JsonObject request{{"side", agreement.asker}, {"for", agreement.asked}};
    if (!agreement.edit.empty()) request.add("deed", agreement.deed);
    if (agreement.asked == take_back_action)
        request.add(take_back_json(*game_, game_->info().side_named(agreement.asker), viewer_of(seat)));

    JsonObject summary = game_summary(*game_);
    summary.add({{"seat", seat_of(seat).name},
                 {"seats", list_of(room.seats, [](const Seat& each) { return each.name; })},
                 {"bots", bots},
                 {"players", players},
                 {"stand_ins", stand_ins},
                 {"may_save", may_save(seat, room)},
                 {"request", null_unless(!agreement.asked.empty(), request)}});
    if (!room.notice.empty()) summary.add("notice", room.notice);
    if (const auto side = side_of(seat); side && runs(*side, room)) summary.add("running", true);
    if (room.paused && !game_->result()) summary.add("paused", true);
    return summary;
}

/// The seat's reply as the game now is. Its revision in `next` rises if that differs from its last.
Reply HostedGame::make_reply(Viewer seat, Room& next) const {
    const Viewer viewer = viewer_of(seat);
    const JsonObject board = game_->board(viewer);
    const Journal& journal = game_->journal();
    const JsonObject summary = summary_of(seat, next);
    const JsonObject decision = decision_json(game_->decision(viewer));

    // It only tells a change, so it can be far quicker than the digest that guards a token.
    const std::hash<std::string> quick;
    const std::string hash =
        std::to_string(quick(summary.text()) ^ quick(decision.text()) ^ quick(board.text()) ^ journal.log_hash(viewer));
    Seat& stored = next.seats.at(static_cast<std::size_t>(seat));
    if (std::exchange(stored.reply_hash, hash) != hash) ++stored.revision;
    JsonObject reply{{"revision", stored.revision}};
    reply.add(summary).add("view", decision,
                           {{"log", journal.log_tail(viewer, journal.entries(viewer))}, {"board", board}});
    return std::make_shared<const ReplyText>(ReplyText{stored.revision, std::move(reply).text()});
}

/// Made afresh each time: kept, the replies of many games would take more memory than the games.
Reply HostedGame::reply_to(Viewer seat) {
    Room next = room_;
    Reply reply = make_reply(seat, next);
    if (next != room_) platform_.storage.update(id_, room_, next, {});
    room_ = std::move(next);
    current_[seat] = true;
    return reply;
}

void HostedGame::follow_orders(const Room& room) {
    constexpr std::size_t many = 3;
    const std::size_t before = game_->records();
    try {
        for (auto side = game_->to_act(); side; side = game_->to_act()) {
            const Seat& seat = room.seats.at(static_cast<std::size_t>(*side));
            if (!seat.computer().empty()) return;
            if (seat.stopping && game_->is_running(*side))
                game_->repeat({.side = side, .action = stop_action, .by_order = true});
            if (!game_->follow(seat.orders, Running::waits)) return;
            if (game_->records() >= before + many) has_generals_ = true;
        }
    } catch (const std::exception& error) {
        // Its player is asked instead.
        log_error(fmt::format("game {}: a standing order failed: {}", id_, error.what()));
    }
}

/// A take-back or an edit was meant for the position as it stood. It outlasts a secret move, or its end would tell of
/// one.
bool HostedGame::overtaken(const Agreement& agreement, std::size_t earlier_records) const {
    if (agreement.asked.empty() || agreement.asked == "save") return false;
    const Side asker = game_->info().side_named(agreement.asker);
    const Journal& journal = game_->journal();
    const std::size_t first_new = earlier_records + 1;
    return game_->to_act() == asker || (first_new < journal.size() && journal[first_new].side == asker) ||
           journal.entries_before(viewer_for(asker), first_new) < journal.entries(viewer_for(asker));
}

std::string HostedGame::lapse_of(const Agreement& agreement) const {
    const char* undoing = agreement.asked == "edit" ? "for an umpire's edit" : "for a take-back";
    return fmt::format("{}'s request {} has lapsed, since the game {}.", who(game_->info().side_named(agreement.asker)),
                       agreement.asked == "save" ? "to save the game" : undoing,
                       game_->result() ? "is over" : "has moved on");
}

/// Lets the standing orders answer what they can, and gives all that has happened since the last write.
Update HostedGame::progress(Room& next, std::optional<ChatLine> line) {
    Update change{.line = std::move(line)};
    const std::size_t kept = std::min(records_, game_->records());
    change.entries.resize(records_ - kept, {.kind = HistoryRow::Kind::undo});
    follow_orders(next);
    for (std::size_t index = kept; index < game_->records(); ++index)
        change.entries.push_back({.record = record_json(game_->info(), game_->journal()[index + 1]).text()});
    if (!change.entries.empty()) {
        JsonObject state = game_->state();
        // The setup is stored only once, and a game that goes on after its end has a new key.
        if (const Terms& terms = game_->terms(); terms.real_dice.used && !terms.earlier.empty())
            state.add(keys_json(terms));
        change.state = std::move(state).text();
        if (!next.agreement.asked.empty() && (game_->result() || overtaken(next.agreement, kept))) {
            const std::string news = change.line ? change.line->text + ' ' : "";
            change.line = announcement(news + lapse_of(next.agreement));
            next.agreement.drop_request();
        }
    }
    next.computer_to_act = plays_itself(next);
    return change;
}

/// Stores the game as it now is, then tells the watchers. On failure it forgets the game, to be read again from
/// storage.
std::vector<Reply> HostedGame::commit(Room next, std::optional<ChatLine> line) {
    std::vector<Reply> replies(next.seats.size());
    Update change;
    try {
        change = progress(next, std::move(line));
        const bool mere_move = change.entries.size() == 1 && next == room_;
        for (std::size_t number = 0; number < replies.size(); ++number) {
            const auto seat = static_cast<Viewer>(number);
            if (mere_move && game_->kept_from(viewer_of(seat))) continue;
            current_[seat] = (side_of(seat) && seat_of(seat).bot.empty()) || watchers_of(seat) > 0;
            if (current_[seat]) replies[number] = make_reply(seat, next);
        }
        platform_.storage.update(id_, room_, next, change);
    } catch (...) {
        game_.reset();
        throw;
    }
    records_ = game_->records();
    bytes_ = fixed_bytes_ + game_->journal().bytes();
    const bool same_players = std::ranges::equal(next.seats, room_.seats, {}, &Seat::stand_in, &Seat::stand_in);
    if (!change.entries.empty() || !same_players || next.paused) drop_bot_job();
    if (!change.entries.empty()) drop_review();
    publish(std::move(next), replies, change.line.has_value());
    return replies;
}

void HostedGame::publish(Room next, const std::vector<Reply>& replies, bool chatted) {
    const Room before = std::exchange(room_, std::move(next));
    if (chatted) ++chat_lines_;
    for (Watch& watch : watches_) {
        const auto watcher = watch.watcher.lock();
        if (!watcher) continue;
        const auto number = static_cast<std::size_t>(watch.seat);
        if (before.seats[number].token_hash != seat_of(watch.seat).token_hash) {
            if (watcher->dismissed) watcher->dismissed(Dismissal::replaced);
            watch.watcher.reset();
            continue;
        }
        if (before.seats[number].revision != seat_of(watch.seat).revision) watcher->replied(replies[number]);
        if (chatted && watcher->chatted) watcher->chatted(chat_lines_);
    }
    for (const Side side : both_sides) {
        const std::string_view reason = awaited(side);
        if (reason == waits_[side].reason) continue;
        waits_[side] = {reason, std::chrono::steady_clock::now()};
        remind(side);
    }
}

Viewer HostedGame::watch(std::string_view token, const std::shared_ptr<Watcher>& watcher) {
    seat_for(token);  // A stranger must not make it load.
    const auto lock = lock_loaded();
    const Viewer seat = holder_of(token);
    std::erase_if(watches_, [](const Watch& watch) { return watch.watcher.expired(); });
    if (watchers_of(seat) >= most_watchers_of_a_seat)
        throw Denied(Status::too_many_requests, "too many pages are open at this seat");
    watcher->replied(reply_to(seat));
    if (watcher->chatted) watcher->chatted(chat_lines_);
    watches_.push_back({.seat = seat, .watcher = watcher});
    return seat;
}

void HostedGame::lost_touch(Viewer seat) {
    using namespace std::chrono_literals;
    const auto lock = lock_loaded();
    const std::optional<Side> side = side_of(seat);
    // It takes up to a minute to notice that a phone has gone to sleep.
    if (side && std::chrono::steady_clock::now() - waits_[*side].since < 90s) remind(*side);
}

std::size_t HostedGame::watchers_of(Viewer seat) const {
    return std::ranges::count_if(watches_,
                                 [&](const Watch& watch) { return watch.seat == seat && !watch.watcher.expired(); });
}

std::string_view HostedGame::awaited(Side side) const {
    const Seat& seat = seat_of(viewer_for(side));
    if (!seat.bot.empty()) return {};
    if (game_->result()) return "result";
    if (!room_.agreement.asked.empty() && room_.agreement.asker != seat.name) return "request";
    return game_->to_act() == side && seat.stand_in.empty() && !runs(side, room_) ? "turn" : "";
}

void HostedGame::remind(Side side) {
    if (waits_[side].reason.empty() || watchers_of(viewer_for(side)) > 0) return;
    const Seat& seat = seat_of(viewer_for(side));
    platform_.remind(
        {id_, seat.name, std::string(waits_[side].reason), seat.player, game_->info().title, game_->turn()});
}

}  // namespace vedette::service
