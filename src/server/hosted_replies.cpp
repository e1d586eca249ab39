// Storing each change to a hosted game, and telling its seats.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/json_text.hpp"
#include "game/journal.hpp"
#include "game/terms.hpp"
#include "server/complain.hpp"
#include "server/denied.hpp"
#include "server/headings.hpp"
#include "server/hosted_game.hpp"
#include "server/take_back.hpp"

namespace vedette::server {

/// All of a reply but its view and revision.
Json HostedGame::heading(Viewer seat, const Standing& standing) const {
    Json reply = game_heading(*game_);
    reply["seat"] = seat_of(seat).name;
    reply["bots"] = reply["players"] = Json::object();
    reply["stand_ins"] = reply["seats"] = Json::array();
    for (const Seat& each : standing.seats) {
        reply["seats"].push_back(each.name);
        if (!each.computer().empty()) reply["bots"][each.name] = each.computer();
        if (!each.stand_in.empty()) reply["stand_ins"].push_back(each.name);
        if (!each.player.empty()) reply["players"][each.name] = each.player;
    }
    if (!standing.notice.empty()) reply["notice"] = standing.notice;
    if (standing.paused && !game_->result()) reply["paused"] = true;
    reply["may_save"] = may_save(seat, standing);
    const Accord& accord = standing.accord;
    reply["request"] = accord.asked.empty() ? Json() : Json{{"side", accord.asker}, {"for", accord.asked}};
    if (!accord.edit.empty()) reply["request"]["deed"] = accord.deed;
    if (accord.asked == take_back_action)
        reply["request"].update(take_back_json(*game_, game_->info().side_named(accord.asker), eyes_of(seat)));
    return reply;
}

/// The seat's reply as the game now is. Its revision in `next` rises if that differs from its last.
Reply HostedGame::draft(Viewer seat, Standing& next, std::string& open_board) const {
    // Room for most replies, which are then never moved as they grow.
    constexpr std::size_t usual_bytes = 250'000;
    Seat& stored = next.seats.at(static_cast<std::size_t>(seat));
    const auto opening = [](std::uint64_t revision) { return fmt::format(R"({{"revision":{})", revision); };
    std::string text = opening(stored.revision + 1);
    const std::size_t after_revision = text.size();
    text.reserve(usual_bytes);
    text += '}';
    splice_all(text, json_line(heading(seat, next)));
    splice(text, "view", [&] { game_->append_view(text, eyes_of(seat), open_board); });
    // It only tells a change, so it can be far quicker than the digest that guards a token.
    std::string hash = std::to_string(std::hash<std::string_view>()(std::string_view(text).substr(after_revision)));
    if (hash == stored.reply_hash) {
        text.replace(0, after_revision, opening(stored.revision));
    } else {
        ++stored.revision;
    }
    stored.reply_hash = std::move(hash);
    return std::make_shared<const std::string>(std::move(text));
}

/// Made afresh each time: kept, the replies of many games would take more memory than the games.
Reply HostedGame::reply_to(Viewer seat) {
    Standing next = standing_;
    std::string open_board;
    Reply reply = draft(seat, next, open_board);
    if (next != standing_) store_.update(id_, standing_, next, {});
    standing_ = std::move(next);
    current_[seat] = true;
    return reply;
}

void HostedGame::follow_orders(const Standing& standing) {
    try {
        for (auto side = game_->to_act(); side; side = game_->to_act()) {
            const Seat& seat = standing.seats.at(static_cast<std::size_t>(*side));
            if (!seat.computer().empty() || !game_->follow(Json::parse(seat.orders))) return;
        }
    } catch (const std::exception& error) {
        // Its player is asked instead.
        complain(fmt::format("game {}: a standing order failed: {}", id_, error.what()));
    }
}

/// A take-back or an edit was meant for the position as it stood. It outlasts a secret move, or its end would tell of
/// one.
bool HostedGame::overtaken(const Accord& accord, std::size_t earlier_records) const {
    if (accord.asked.empty() || accord.asked == "save") return false;
    const Side asker = game_->info().side_named(accord.asker);
    const Journal& journal = game_->journal();
    const std::size_t first_new = earlier_records + 1;
    return game_->to_act() == asker || (first_new < journal.size() && journal[first_new].side == asker) ||
           journal.entries_before(viewer_for(asker), first_new) < journal.entries(viewer_for(asker));
}

std::string HostedGame::lapse_of(const Accord& accord) const {
    const char* undoing = accord.asked == "edit" ? "for an umpire's edit" : "for a take-back";
    return fmt::format("{}'s request {} has lapsed, since the game {}.", who(game_->info().side_named(accord.asker)),
                       accord.asked == "save" ? "to save the game" : undoing,
                       game_->result() ? "is over" : "has moved on");
}

/// Lets the standing orders answer what they can, and gives all that has happened since the last write.
Change HostedGame::progress(Standing& next, std::optional<Remark> remark) {
    Change change{.remark = std::move(remark)};
    const std::size_t kept = std::min(records_, game_->records());
    if (kept < records_) change.entries.push_back({.kind = Entry::Kind::undo});
    follow_orders(next);
    for (std::size_t index = kept; index < game_->records(); ++index)
        change.entries.push_back({.record = json_line(game_->record(index))});
    if (!change.entries.empty()) {
        change.state = game_->state_text();
        // The setup is stored only once, and a game that goes on after its end has a new key.
        if (const Terms& terms = game_->terms(); terms.real_dice.used && !terms.earlier.empty())
            splice_all(change.state,
                       json_line({{"key", key_text(terms.key)}, {"earlier_keys", earlier_keys_json(terms.earlier)}}));
        if (!next.accord.asked.empty() && (game_->result() || overtaken(next.accord, kept))) {
            const std::string news = change.remark ? change.remark->text + ' ' : "";
            change.remark = announcement(news + lapse_of(next.accord));
            next.accord.drop_request();
        }
    }
    next.computer_to_act = computer_side(next).has_value();
    return change;
}

/// Stores the game as it now is, then tells the watchers. On failure it forgets the game, to be read again from disk.
std::vector<Reply> HostedGame::commit(Standing next, std::optional<Remark> remark) {
    std::vector<Reply> replies(next.seats.size());
    Change change;
    try {
        change = progress(next, std::move(remark));
        const bool mere_move = change.entries.size() == 1 && next == standing_;
        std::string open_board;
        for (std::size_t number = 0; number < replies.size(); ++number) {
            const auto seat = static_cast<Viewer>(number);
            if (mere_move && game_->kept_from(eyes_of(seat))) continue;
            current_[seat] = (side_of(seat) && seat_of(seat).bot.empty()) || watchers_of(seat) > 0;
            if (current_[seat]) replies[number] = draft(seat, next, open_board);
        }
        store_.update(id_, standing_, next, change);
    } catch (...) {
        game_.reset();
        throw;
    }
    records_ = game_->records();
    bytes_ = fixed_bytes_ + game_->journal().bytes();
    const bool same_players = std::ranges::equal(next.seats, standing_.seats, {}, &Seat::stand_in, &Seat::stand_in);
    if (!change.entries.empty() || !same_players || next.paused) drop_thought();
    publish(std::move(next), replies, change.remark.has_value());
    return replies;
}

void HostedGame::publish(Standing next, const std::vector<Reply>& replies, bool chatted) {
    const Standing before = std::exchange(standing_, std::move(next));
    if (chatted) ++remarks_;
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
        if (chatted && watcher->chatted) watcher->chatted(remarks_);
    }
    for (const Side side : both_sides) {
        const std::string_view reason = awaited(side);
        if (reason == waits_[side].reason) continue;
        waits_[side] = {reason, std::chrono::steady_clock::now()};
        summon(side);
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
    if (watcher->chatted) watcher->chatted(remarks_);
    watches_.push_back({.seat = seat, .watcher = watcher});
    return seat;
}

void HostedGame::lost_touch(Viewer seat) {
    using namespace std::chrono_literals;
    const auto lock = lock_loaded();
    const std::optional<Side> side = side_of(seat);
    // It takes up to a minute to notice that a phone has gone to sleep.
    if (side && std::chrono::steady_clock::now() - waits_[*side].since < 90s) summon(*side);
}

std::size_t HostedGame::watchers_of(Viewer seat) const {
    return std::ranges::count_if(watches_,
                                 [&](const Watch& watch) { return watch.seat == seat && !watch.watcher.expired(); });
}

std::string_view HostedGame::awaited(Side side) const {
    const Seat& seat = seat_of(viewer_for(side));
    if (!seat.bot.empty()) return {};
    if (game_->result()) return "result";
    if (!standing_.accord.asked.empty() && standing_.accord.asker != seat.name) return "request";
    return game_->to_act() == side && seat.stand_in.empty() ? "turn" : "";
}

void HostedGame::summon(Side side) {
    if (waits_[side].reason.empty() || watchers_of(viewer_for(side)) > 0) return;
    const Seat& seat = seat_of(viewer_for(side));
    notifier_.summon(
        {id_, seat.name, std::string(waits_[side].reason), seat.player, game_->info().title, game_->turn()});
}

}  // namespace vedette::server
