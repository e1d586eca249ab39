#pragma once

#include <functional>
#include <string>

#include "game/scenario.hpp"

namespace vedette::test {

/// A game for testing what hosts games, where a real one cannot be made to misbehave. Sides `red` and `blue` take turns
/// to `pass`, and it is drawn after six passes. `whisper` is seen by its side alone, and `break` breaks an invariant.
class ToyScenario : public Scenario {
public:
    ToyScenario();

    /// What every bot does, given the number of actions so far.
    std::function<std::string(std::size_t)> think = [](std::size_t) { return "pass"; };
    /// What play_out() gives.
    std::function<PlayedOut(std::uint64_t, const PerSide<std::string>&)> outcome;

    [[nodiscard]] std::vector<std::string> bots() const override { return {"toy"}; }
    [[nodiscard]] JsonObject preview(Viewer) const override { return {}; }
    [[nodiscard]] std::vector<Routine> routines() const override { return {}; }
    /// The scenario must outlive the game.
    [[nodiscard]] std::unique_ptr<Game> start(Terms terms) const override;
    [[nodiscard]] std::unique_ptr<Game> resume(const Json& save) const override;
    [[nodiscard]] std::unique_ptr<const Game> at_decision(const Json& json) const override { return resume(json); }
    [[nodiscard]] PlayedOut play_out(std::uint64_t seed, const PerSide<std::string>& bots, Checks,
                                     double) const override {
        return outcome(seed, bots);
    }
    [[nodiscard]] std::optional<Chronicled> chronicle(std::uint64_t seed, const PerSide<std::string>& bots, double,
                                                      const std::function<bool()>&,
                                                      const std::stop_token&) const override {
        return Chronicled{outcome(seed, bots)};
    }
    [[nodiscard]] Legend legend() const override { return {}; }
    [[nodiscard]] std::string place_name(int) const override { return ""; }
    [[nodiscard]] std::span<const Weight> weights() const override { return {}; }
    [[nodiscard]] TrainingGame training_game(std::uint64_t) const override { return {}; }
    [[nodiscard]] Foretold foretell(std::uint64_t, const PerSide<std::string>&, double) const override { return {}; }
};

}  // namespace vedette::test
