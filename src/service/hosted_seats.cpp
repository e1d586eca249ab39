// Who sits where in a hosted game, and what they say to one another.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/standing_orders.hpp"
#include "service/denied.hpp"
#include "service/hosted_game.hpp"
#include "service/tokens.hpp"

namespace vedette::service {
namespace {

Seat& seat_in(Room& room, Side side) {
    return room.seats.at(static_cast<std::size_t>(side));
}

}  // namespace

Viewer HostedGame::holder_of(std::string_view token) const {
    // Hashes are compared, so the time taken says nothing of a token.
    const std::string hash = digest(token);
    const auto found = std::ranges::find(room_.seats, hash, &Seat::token_hash);
    if (found != room_.seats.end()) return static_cast<Viewer>(found - room_.seats.begin());
    for (const Seat& seat : room_.seats) {
        if (seat.void_hashes.find(hash) != std::string::npos) throw LinkReplaced();
    }
    throw Denied(Status::forbidden, "that token is not for a seat in this game");
}

Viewer HostedGame::seat_for(std::string_view token) {
    const std::scoped_lock lock(mutex_);
    return holder_of(token);
}

Viewer HostedGame::seat_named(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> names(room_.seats.size());
    std::ranges::transform(room_.seats, names.begin(), &Seat::name);
    const auto found = std::ranges::find(names, lower_case(name));
    if (found == names.end()) throw BadName(fmt::format(R"(there is no seat "{}"; use {})", name, listed(names, "or")));
    return static_cast<Viewer>(found - names.begin());
}

Side HostedGame::owner_of(Viewer seat) {
    const std::scoped_lock lock(mutex_);
    const std::optional<Side> side = side_of(seat);
    if (!side) throw Denied(Status::forbidden, "only a player may act");
    if (!seat_of(seat).bot.empty()) throw Denied(Status::forbidden, "the computer plays this side");
    return *side;
}

Side HostedGame::player_in(Viewer seat) {
    const Side side = owner_of(seat);
    const std::scoped_lock lock(mutex_);
    if (seat_of(seat).stand_in.empty()) return side;
    throw Denied(Status::forbidden, "the computer is playing for you; take your seat back first");
}

std::string HostedGame::who(Side side) const {
    return fmt::format("The {} player", capitalised(game_->info().sides[side]));
}

void HostedGame::reissue(Viewer seat, const std::string& token_hash) {
    const auto lock = lock_loaded();
    Room next = room_;
    Seat& changed = next.seats.at(static_cast<std::size_t>(seat));
    // The latest first. They are written with every move, so only a few are remembered.
    constexpr std::size_t most_remembered = 16;
    changed.void_hashes = (changed.token_hash + changed.void_hashes).substr(0, most_remembered * token_hash.size());
    changed.token_hash = token_hash;
    // The host could look at a hand this way, so everybody is told.
    commit(std::move(next), announcement(fmt::format("The host made a new link for the {} seat. The old one is void.",
                                                     capitalised(seat_of(seat).name))));
}

void HostedGame::rename(Side side, const std::string& player) {
    const auto lock = lock_loaded();
    Room next = room_;
    seat_in(next, side).player = player;
    commit(std::move(next));
}

void HostedGame::hand_over(Side side, const std::string& bot, bool by_host) {
    const auto lock = lock_loaded();
    if (game_->result()) throw Denied(Status::forbidden, "the game is over");
    const std::string name = bot.empty() ? "" : bot_named(game_->scenario(), bot);
    if (name == seat_of(viewer_for(side)).stand_in) return;
    Room next = room_;
    seat_in(next, side).stand_in = name;
    // A pause is for the computer's seats as they were, and must not leave a new stand-in idle.
    const bool other_plays = !seat_in(next, enemy_of(side)).computer().empty();
    next.paused = next.paused && name.empty() && other_plays;
    const std::string army = capitalised(game_->info().sides[side]);
    const std::string deed = name.empty() ? fmt::format("took the {} seat back from the computer", army)
                                          : fmt::format("handed the {} seat to the computer ({})", army, name);
    commit(std::move(next), announcement(fmt::format("{} {}.", by_host ? "The host" : who(side), deed)));
}

JsonObject HostedGame::orders(Side side) {
    const auto lock = lock_loaded();
    const StandingOrders& given = seat_of(viewer_for(side)).orders;
    JsonList list;
    for (const Routine& routine : game_->scenario().routines()) {
        const std::string name(routine.name);
        list.add({{"name", name},
                  {"title", routine.title},
                  {"values", values_of(routine)},
                  {"value", given.contains(name) ? given.at(name) : values_of(routine)[0]},
                  {"given", given.contains(name)}});
    }
    return {{"orders", list}};
}

void HostedGame::give_orders(Side side, const std::map<std::string, std::string>& changes) {
    const auto lock = lock_loaded();
    Room next = room_;
    seat_in(next, side).orders = amended(game_->scenario(), seat_of(viewer_for(side)).orders, changes);
    commit(std::move(next));
}

void HostedGame::say(Viewer seat, const std::string& text) {
    const auto lock = lock_loaded();
    if (seat == Viewer::spectator || !seat_of(seat).bot.empty())
        throw Denied(Status::forbidden, "only the players and the umpire may write in the chat");
    if (chat_lines_ >= most_chat_lines)
        throw Refused(fmt::format("A game's chat holds at most {} lines", most_chat_lines));
    commit(room_, ChatLine{.seat = seat_of(seat).name, .player = seat_of(seat).player, .text = text});
}

}  // namespace vedette::service
