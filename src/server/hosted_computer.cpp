// The computer's moves in a hosted game.
#include <fmt/format.h>

#include <utility>

#include "game/journal.hpp"
#include "server/complain.hpp"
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
    if (!side || !plays(*side)) return std::nullopt;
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

bool HostedGame::play_computer(double effort) {
    auto lock = lock_loaded();
    const std::optional<Side> side = computer_side(standing_);
    if (!side) return false;
    const std::string bot = seat_of(viewer_for(*side)).computer();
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
    // A player undid, resigned or took his seat back meanwhile.
    if (game_ != seen || computer_side(standing_) != side) return true;
    if (!action) return stand_in_for_computer(*side);
    try {
        act_as_computer(*side, *action);
    } catch (const std::exception& error) {
        complain(fmt::format(R"(game {}: {} chose "{}": {})", id_, bot, *action, error.what()));
        return stand_in_for_computer(*side);
    }
    commit(standing_.notice == stuck_notice ? with_notice(standing_, "") : standing_);
    return standing_.computer_to_act;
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
