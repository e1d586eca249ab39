#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/promises.hpp"

namespace vedette::test {

/// Whole games of one scenario, with options drawn at random, until they add up to enough actions.
struct Trial {
    std::string scenario;
    std::uint64_t seed = 1;
    int actions = 0;
    std::vector<void (*)(const Moment&)> checks{check_offers, check_refusals, check_undo, check_secrets, check_reload};
    /// If given, the checks wait until a game's log has cited this rule.
    std::string only_after;
    /// Where the game is saved if it fails.
    std::filesystem::path folder = ".";
};

struct Findings {
    /// What broke, where, and the name of its save.
    std::optional<std::string> failure;
    Sightings seen;
    /// For each rule id in the logs, the most actions that a game went on for after first citing it.
    std::map<std::string, std::size_t> actions_after;
};

Findings run_trial(const Trial& trial);

}  // namespace vedette::test
