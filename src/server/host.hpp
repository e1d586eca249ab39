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
#include "service/executor.hpp"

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
    /// Whether it is in memory, ready to answer.
    bool has_loaded(const std::string& id);
    /// Stops it and deletes it from the store. Throws Denied if another has just done so.
    void erase(const std::shared_ptr<HostedGame>& game);
    /// To be called after whatever may have given the computer a decision.
    void wake_computer(const std::shared_ptr<HostedGame>& game);

    Store& store() { return store_; }
    service::Executor& executor() { return executor_; }

private:
    struct Kept {
        std::shared_ptr<HostedGame> game;
        /// What `uses_` was when it was last asked for.
        std::uint64_t used = 0;
    };

    void unload_idle_games();

    Store store_;
    Notifier notifier_;
    std::mutex mutex_;
    std::optional<std::uint64_t> seed_;
    std::size_t most_idle_bytes_;
    std::map<std::string, Kept> games_;
    std::uint64_t uses_ = 0;
    Computer computer_;
    /// Last, so that its jobs end before anything that they use.
    service::Executor executor_;
};

}  // namespace vedette::server
