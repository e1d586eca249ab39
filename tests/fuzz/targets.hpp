#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/rng.hpp"
#include "game/scenario.hpp"

/// See docs/contributing.md. A target catches only the refusals that its reader promises: anything else ends the run.
namespace vedette::fuzz {

struct Target {
    std::string_view name;
    void (*run)(std::string_view input);
    /// Inputs to start from, besides the shipped files.
    std::vector<std::string> (*seeds)();
};

extern const Target scenario_target;
extern const Target save_target;
extern const Target action_target;
extern const Target protocol_target;
extern const Target vassal_target;

/// Ends the run, so that libFuzzer keeps the input.
void insist(bool so, std::string_view promise);
/// A refusal must be in our words, and not a library's.
void insist_plain(std::string_view refusal);

std::vector<std::string> lines_of(std::string_view text);

/// Small battles of each ruleset, and those with the most special rules.
const std::vector<std::string>& battles();
/// Mostly what the recruit would do, so that the armies meet.
std::string likely_action(const Game& game, Rng& rng);
/// An umpire's edit of some unit, which may well be refused.
std::string likely_edit(const Game& game, Rng& rng);
/// Looks at the game, and plays a few actions.
void exercise(Game& game, std::uint64_t seed);

/// Changes a word, a number or an item and leaves the syntax whole, so that the input gets past its parser.
std::string mutated(std::string text, Rng& rng);

}  // namespace vedette::fuzz
