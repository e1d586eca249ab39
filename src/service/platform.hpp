#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "service/executor.hpp"
#include "service/storage.hpp"
#include "service/thinker.hpp"

namespace vedette::service {

/// Why a player who is away should come back. It holds no secret and no token.
struct Reminder {
    std::string game;
    std::string side;
    /// `turn`, `request` or `result`.
    std::string reason;
    std::string player;
    std::string title;
    int turn = 0;
};

/// All that the service needs of what it runs on. Each part must outlive it.
struct Platform {
    Storage& storage;
    Executor& executor;
    Thinker& thinker;
    /// It is called while a game is locked, and must only pass the reminder on.
    std::function<void(Reminder)> remind;
};

struct Settings {
    /// These two may be empty.
    std::filesystem::path scenario_folder;
    std::filesystem::path client_folder;
    std::optional<std::uint64_t> seed;
    /// What the searching bots' budgets are multiplied by, hints and reviews too.
    double effort = 1;
    /// What links begin with, ending in `/`.
    std::string address;
    /// Others can reach the service, so only its host may start games and studies.
    bool beyond_loopback = false;
    /// Voids the host's link, and makes another.
    bool new_host_link = false;
    /// This machine's browser is about to be opened, and needs a host's token of its own.
    bool opens_browser = false;
    /// How much memory may go to games that nobody is using.
    std::size_t most_idle_bytes = std::size_t{64} << 20U;
};

}  // namespace vedette::service
