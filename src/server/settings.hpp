#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace vedette::server {

struct Settings {
    std::filesystem::path data_folder;
    /// These two may be empty.
    std::filesystem::path scenario_folder;
    std::filesystem::path client_folder;
    /// The host names to answer to, besides `localhost` and addresses.
    std::vector<std::string> names;
    std::optional<std::uint64_t> seed;
    /// What the searching bots' budgets are multiplied by, hints too.
    double effort = 1;
    /// The program to run for a player who is away, if any.
    std::string notify;
    /// What links begin with, ending in `/`.
    std::string address;
    /// Others can reach the server, so only its host may start games and studies.
    bool beyond_loopback = false;
    /// Requests from loopback come through a proxy, which names the true caller.
    bool behind_proxy = false;
    /// Voids the host's link, and makes another.
    bool new_host_link = false;
    /// This machine's browser is about to be opened, and needs a host's token of its own.
    bool opens_browser = false;
    /// How much memory may go to games that nobody is using.
    std::size_t most_idle_bytes = std::size_t{64} << 20U;
};

}  // namespace vedette::server
