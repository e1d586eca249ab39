#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "game/scenario.hpp"
#include "server/computer.hpp"
#include "server/hosted_game.hpp"
#include "server/store.hpp"

namespace vedette::server {

struct NewGame {
    std::string id;
    /// By seat. This is the only time that they are known.
    std::map<std::string, std::string> tokens;
};

/// All of a server's games. Threads may share it.
class Host {
public:
    /// Takes up every game in which the computer is to act. Given a seed, new games' keys come from it and the numbers
    /// after it; otherwise they are random. Throws BadFile.
    Host(const std::filesystem::path& data_folder, std::optional<std::uint64_t> seed, double effort = 1);

    /// `bots` is empty for a side that a person plays.
    NewGame create(const Scenario& scenario, const PerSide<std::string>& bots);
    /// Throws Denied if there is no such game.
    std::shared_ptr<HostedGame> find(const std::string& id);
    /// To be called after a person's move.
    void wake_computer(const std::shared_ptr<HostedGame>& game);

private:
    Key next_key();
    void keep(const std::shared_ptr<HostedGame>& game);

    Store store_;
    std::mutex mutex_;
    std::optional<std::uint64_t> seed_;
    std::map<std::string, std::shared_ptr<HostedGame>> games_;
    Computer computer_;
};

}  // namespace vedette::server
