#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "game/scenario.hpp"

namespace vedette::lab {

/// Many games with every invariant checked after every action.
struct Soak {
    /// Opens the scenario under those options. Called from several threads.
    std::function<std::shared_ptr<const Scenario>(const Options&)> open;
    Options options;
    /// Whether each game draws the options that are not given, from its seed.
    bool random_options = false;
    PerSide<std::string> bots;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    int threads = 0;
    double effort = 1;
};

struct SoakFailure {
    std::uint64_t seed = 0;
    Options options;
    std::string cause;
};

struct SoakResult {
    /// These four count the games that did not fail.
    PerSide<std::uint64_t> wins;
    std::uint64_t draws = 0;
    std::uint64_t unfinished = 0;
    std::uint64_t actions = 0;
    std::uint64_t failures = 0;
    /// The one that comes first in the batch.
    std::optional<SoakFailure> first_failure;
};

SoakResult run_soak(const Soak& soak);

struct LastSound {
    /// At the last sound position; null if even the set-up is not.
    std::unique_ptr<Game> game;
    /// The action that fails there; empty if it is the bot that does.
    std::string action;
};

/// Plays a failed game again through Game, and stops just before it goes wrong.
LastSound replay_to_last_sound(const Soak& soak, const SoakFailure& failure);

}  // namespace vedette::lab
