#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/rng.hpp"
#include "game/scenario.hpp"

namespace vedette::test {

/// The sanitizers slow play about this much, so every budget is divided by it.
#ifdef __SANITIZE_ADDRESS__
inline constexpr int slowdown = 6;
#else
inline constexpr int slowdown = 1;
#endif

/// So little that the suite stays quick. The veteran hardly searches with it; tests/bots/ gives it more.
inline constexpr double test_effort = 0.02;

/// 1, unless VEDETTE_SEED is set to try other games than the usual ones.
std::uint64_t suite_seed();

/// The path of a file under tests/game/.
std::string fixture(const std::string& name);

/// Every built-in scenario, and the test scenarios that use what those do not.
std::vector<std::string> all_scenarios();

Options drawn_options(const ScenarioInfo& info, Rng& rng);

/// An action's first word.
std::string verb_of(const std::string& action);

/// Has a bot act for whichever side is to act, until the game ends or has taken that many more actions.
void play_on(Game& game, const std::string& bot, std::size_t actions = SIZE_MAX);

template <class Items>
const auto& any_of(const Items& items, Rng& rng) {
    return items[rng.below(items.size())];
}

/// Plays at random, but so that games last. Uniform play would soon take an offer that throws the game away, and
/// would seldom march anywhere, so this one is wary of offers that ask for confirmation and lets a bot lead at times.
class Driver {
public:
    Driver(const Scenario& scenario, std::uint64_t seed);

    /// Draws afresh which bot each side follows, and how often.
    void new_game();
    std::string choose(const Game& game, const std::vector<std::string>& offered);

private:
    struct Temper {
        std::string bot;
        std::uint32_t quarters = 0;
    };

    bool dares(const Game& game, const std::string& action);

    Rng rng_;
    /// The quick ones.
    std::vector<std::string> bots_;
    PerSide<Temper> tempers_;
    /// Verbs once seen with no confirmation. A view is too slow to consult for every action.
    std::set<std::string> harmless_;
};

}  // namespace vedette::test
