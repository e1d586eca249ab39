// The computer's moves in a hosted game.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/errors.hpp"
#include "game/journal.hpp"
#include "server/complain.hpp"
#include "server/denied.hpp"
#include "server/hosted_game.hpp"

namespace vedette::server {
namespace {

// Neither gives the cause, which might name a secret. That goes to the host's terminal.
constexpr const char* stood_in_notice = "The computer failed to choose a move, so a simple one was made for it.";
constexpr const char* stuck_notice = "The computer cannot move. The server's terminal gives the cause.";

Standing with_notice(Standing standing, std::string notice) {
    standing.notice = std::move(notice);
    return standing;
}

}  // namespace

std::optional<Side> HostedGame::computer_side(const Standing& standing) const {
    const auto plays = [&](Side side) { return !standing.seats.at(static_cast<std::size_t>(side)).computer().empty(); };
    const std::optional<Side> side = game_->to_act();
    if (!side || !plays(*side) || standing.paused) return std::nullopt;
    // A game of people has no turn limit, but two bots that were left with one must stop somewhere.
    const int limit = game_->info().bot_turn_limit;
    return plays(enemy_of(*side)) && limit > 0 && game_->turn() > limit ? std::nullopt : side;
}

bool HostedGame::computer_to_act() {
    const std::scoped_lock lock(mutex_);
    return standing_.computer_to_act;
}

/// What a stand-in does is not its player's own choice, so he is shown it when he comes back.
void HostedGame::act_as_computer(Side side, const std::string& action) {
    if (seat_of(viewer_for(side)).stand_in.empty()) return game_->act(side, action);
    game_->repeat({.side = side, .action = action, .by_order = true});
}

std::optional<Thought> HostedGame::begin_thought() {
    const auto lock = lock_loaded();
    const std::optional<Side> side = computer_side(standing_);
    if (!side || thought_) return std::nullopt;
    return Thought{.game = game_->clone(),
                   .bot = seat_of(viewer_for(*side)).computer(),
                   .against_itself = !seat_of(viewer_for(enemy_of(*side))).computer().empty(),
                   .outdated = thought_.emplace().get_token()};
}

void HostedGame::drop_thought() {
    if (thought_) thought_->request_stop();
    thought_.reset();
}

bool HostedGame::conclude(const Thought& thought, const std::optional<std::string>& action) {
    const std::scoped_lock lock(mutex_);
    if (thought.outdated.stop_requested()) return false;
    thought_.reset();
    // After a failed write the game is read again, and may not be the one that was thought about.
    if (!game_ || game_->records() != thought.game->records()) return true;
    const Side side = game_->to_act().value();
    if (!action) return stand_in_for_computer(side);
    try {
        act_as_computer(side, *action);
    } catch (const std::exception& error) {
        complain(fmt::format(R"(game {}: {} chose "{}": {})", id_, thought.bot, *action, error.what()));
        return stand_in_for_computer(side);
    }
    commit(standing_.notice == stuck_notice ? with_notice(standing_, "") : standing_);
    return standing_.computer_to_act;
}

void HostedGame::pause(bool paused) {
    const auto lock = lock_loaded();
    if (paused == standing_.paused) return;
    if (paused && game_->result()) throw Denied(Status::forbidden, "the game is over");
    if (paused && std::ranges::all_of(standing_.seats, [](const Seat& seat) { return seat.computer().empty(); }))
        throw Refused("The computer has no seat in this game");
    Standing next = standing_;
    next.paused = paused;
    commit(std::move(next),
           announcement(paused ? "The host stopped the computer." : "The host let the computer go on."));
}

/// Takes the first offered action that works, so that a fault in a bot does not end the game.
bool HostedGame::stand_in_for_computer(Side side) {
    for (const std::string& action : game_->offered()) {
        try {
            act_as_computer(side, action);
        } catch (const std::exception& error) {
            complain(fmt::format(R"(game {}: "{}" failed: {})", id_, action, error.what()));
            continue;
        }
        commit(with_notice(standing_, stood_in_notice));
        return standing_.computer_to_act;
    }
    commit(with_notice(standing_, stuck_notice));
    return false;
}

}  // namespace vedette::server
