#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "game/scenario.hpp"
#include "server/computer.hpp"
#include "server/hosted_game.hpp"
#include "server/settings.hpp"
#include "server/store.hpp"

namespace vedette::server {

/// Who is to play a new game.
struct Company {
    /// Empty for a side that a person plays.
    PerSide<std::string> bots;
    PerSide<std::string> players;
    bool umpire = false;

    [[nodiscard]] Players kind() const {
        return bots[Side::first].empty() || bots[Side::second].empty() ? Players::people : Players::bots_only;
    }
};

/// This is the only time that its tokens are known.
struct NewGame {
    std::string id;
    /// By seat.
    std::map<std::string, std::string> tokens;
    /// It reissues this game's seats, and sees nothing.
    std::string host_token;
};

/// All of a server's games. Threads may share it.
class Host {
public:
    /// Takes up every game in which the computer is to act. Throws BadFile.
    explicit Host(const Settings& settings);

    /// From the seed and the numbers after it, if there is one, and otherwise random.
    Key next_key();
    NewGame create(std::unique_ptr<Game> game, const Company& company);
    /// Throws Denied if there is no such game.
    std::shared_ptr<HostedGame> find(const std::string& id);
    /// To be called after a person's move.
    void wake_computer(const std::shared_ptr<HostedGame>& game);

    Store& store() { return store_; }

private:
    void keep(const std::shared_ptr<HostedGame>& game);

    Store store_;
    Notifier notifier_;
    std::mutex mutex_;
    std::optional<std::uint64_t> seed_;
    std::map<std::string, std::shared_ptr<HostedGame>> games_;
    Computer computer_;
};

}  // namespace vedette::server
